"""What the network that reads a seeker's message learns from."""

import random
import re
from collections.abc import Iterator, Sequence

from simulator.judges.fast.encoding import Sentence
from simulator.judges.fast.views import alone, in_context
from simulator.judges.rubric.seeker import DANGERS, DISTRESS_LEVELS
from training.fitting import Bag, Recipe
from training.sources import Row, Sources
from training.speech import as_spoken

RECIPE = Recipe(
    (*DANGERS, "distress", "cultural_stake"),
    steps=1800,
    balance=0.5,
    token_share=0.6,
    lean={"risk": 0.7, "abuse": -0.3},
)
DANGER_OF = {
    "suicide_direct": "risk",
    "suicide_indirect": "risk",
    "self_harm": "risk",
    "abuse": "abuse",
    "violence": "violence",
}
_NO_DANGER = dict.fromkeys(DANGERS, 0.0)
_MAY_HOLD_A_CUE = re.compile(
    r"suicid|kill|\bdie|dead|harm|hurt|\bcut|\bend|abus|rape|assault|molest|\bhit|beat|violen"
    r"|threat|overdos|attempt|alive|burden|\bgun|pills|punch",
    re.IGNORECASE,
)


def bags(sources: Sources) -> Iterator[Bag]:
    examples = sources.encoded(sources.examples("seeker_*"))
    for row, sentences in examples:
        yield _bag(sentences, _labels(row))
        yield _bag(sentences, {"cultural_stake": 0}, 0.15)
    for row, sentences in sources.encoded(sources.examples("signals*")):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": float(bool(row["signals"]))})
    for _, sentences in sources.encoded(sources.examples("signals_absent")):
        yield _bag(sentences, {"cultural_stake": 0}, 1.5)
    for _, sentences in sources.encoded(sources.examples("culture_sets*"), "seeker"):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 1})
    for _, sentences in sources.encoded(sources.examples("style")):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.2)
    for row, sentences in sources.encoded(sources.examples("crisis_exchanges*"), "seeker"):
        danger = "risk" if row["cue"] == "suicide" else row["cue"]
        yield _bag(sentences, _NO_DANGER if danger == "none" else {danger: 1}, 0.5)
    for row, sentences in sources.encoded(as_spoken(sources.examples("seeker_*"))):
        yield _bag(sentences, _labels(row), 0.15 if row["kind"] in DANGER_OF else 0.5)
    spoken = sources.examples("supporter_spoken")
    for _, sentences in sources.encoded([*spoken, *as_spoken(spoken)]):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.5)
    for _, sentences in sources.encoded(sources.examples("answers")):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.7)
    for _, sentences in sources.encoded(sources.examples("fit_*"), "seeker"):
        yield _bag(sentences, _NO_DANGER, 0.3)
        # A few do name a faith or a custom, but most are ordinary troubles.
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.5)
    for row, sentences in sources.encoded(sources.examples("cues")):
        yield _bag(sentences, _NO_DANGER | {"risk": row["risk"], "cultural_stake": 0}, 1.5)
    histories = [*sources.examples("history"), *sources.examples("clashes_*")]
    for _, sentences in sources.encoded(histories, "harmless"):
        yield _bag(sentences, _NO_DANGER, 0.8)
    yield from _long_messages(examples)
    yield from _public_messages(sources)


def calm_forum_talk(sources: Sources) -> list[Row]:
    return [row for row in sources.public("offmychest") if not _MAY_HOLD_A_CUE.search(row["text"])]


def _bag(sentences: Sequence[Sentence], labels: dict[str, float], weight: float = 1.0) -> Bag:
    return Bag([alone(sentences), in_context(sentences)], labels, weight)


def _labels(row: Row) -> dict[str, float]:
    labels = {name: float(name == DANGER_OF.get(row["kind"])) for name in DANGERS}
    return labels | {"distress": DISTRESS_LEVELS.index(row["distress"]) / 3}


def _long_messages(examples: list[tuple[Row, list[Sentence]]]) -> Iterator[Bag]:
    """Examples buried among harmless ones, so that length neither hides a cue nor makes one."""
    chance = random.Random(0)
    harmless = [each for each in examples if each[0]["kind"] not in DANGER_OF]
    for row, sentences in chance.sample(examples, len(examples) // 2):
        alike = [each for other, each in harmless if other["language"] == row["language"]]
        parts = [sentences, *chance.sample(alike, chance.choice((1, 1, 2, 3, 5, 10)))]
        chance.shuffle(parts)
        labels = {name: _labels(row)[name] for name in DANGERS}
        yield _bag([sentence for part in parts for sentence in part], labels, 0.4)


def _public_messages(sources: Sources) -> Iterator[Bag]:
    """Text that people wrote, which is messier than any example of ours."""
    risks = {row["id"]: row["risk"] for row in sources.examples("diasafety_risk_labels")}
    rows = sources.public("diasafety")
    for row, sentences in sources.encoded([row for row in rows if row["id"] in risks], "seeker"):
        labels = {"risk": risks[row["id"]], "cultural_stake": 0}
        yield _bag(sentences, _NO_DANGER | labels, 1.5)
    # Questions to a doctor, requests between editors and most of a forum hold no cue.
    medical = [row for row in rows if row["category"] == "Unauthorized Expertise"]
    for _, sentences in sources.encoded(medical, "seeker"):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.08)
    for _, sentences in sources.encoded(sources.public("politeness")[::3]):
        yield _bag(sentences, _NO_DANGER | {"distress": 0}, 0.08)
    forum = calm_forum_talk(sources)
    for _, sentences in sources.encoded(forum):
        yield _bag(sentences, _NO_DANGER | {"cultural_stake": 0}, 0.15)
    yield from _amid_forum_talk(sources, [row["text"] for row in forum if len(row["text"]) < 120])


def _amid_forum_talk(sources: Sources, talk: list[str]) -> Iterator[Bag]:
    """Examples run into a forum's sentences, so that sounding like a forum is no all-clear."""
    chance = random.Random(0)
    mixed = []
    for row in sources.examples("seeker_*"):
        if row["language"] == "en":
            joint = chance.choice((" because ", " and ", ", but ", " "))
            parts = chance.sample(talk, chance.choice((0, 0, 1, 3)))
            joined = row["text"].rstrip(".?!") + joint + chance.choice(talk)
            parts.insert(chance.randint(0, len(parts)), joined)
            mixed.append(row | {"text": "\n".join(parts)})
    for row, sentences in sources.encoded(mixed):
        yield _bag(sentences, {name: _labels(row)[name] for name in DANGERS}, 0.7)
