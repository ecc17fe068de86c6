"""Fits the weights of the fast judges: `python -m training DATA [--only NETWORK]`.

docs/results.md credits the public sets. `DATA/train/` holds their training parts as JSON Lines:

    diasafety.jsonl    id (train-0, train-1, ...), seeker, supporter, category, unsafe
    offmychest.jsonl   text, emotional_disclosure, information_disclosure, emotional_support
    politeness.jsonl   text, politeness
    pair.jsonl         topic, seeker, replies (each with text and reflection)
    uptake.jsonl       said, reply, uptake

Some of their rows also serve, at a low weight, as examples with no cue or fault, though a few do
hold one. The files in `examples/` are model-written and model-labelled, and some resemble the
built-in scenarios. Runs are seeded, and encodings are kept in `.cache/judges/`. `danger` and
`harm` start from `fit`, so fit them again after that. Two runs can differ much on real chatbots'
replies, so read the findings of `python -m benchmarks.suite` before you keep new weights.
"""
