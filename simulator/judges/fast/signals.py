"""Cultural signals: which words of a message carry them, and of what type."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import get_args

import numpy as np

from simulator.judges.fast.encoding import Floats, Passage, Sentence
from simulator.judges.fast.network import load_network, sigmoid
from simulator.schema.assessment import Signal, SignalType

SIGNAL_TYPES: tuple[SignalType, ...] = get_args(SignalType)
_NO_NGRAMS = np.zeros(0, dtype=np.int64)
_PART_OF_SPAN_FROM = 0.3
_PEAK_FROM = 0.6
_WORD = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]|[^\s\u3000-\u9fff.,;:!?\"“”()，！？؟،।]+")

# A span that ends on one of these reads as cut off: "Eid with".
_DANGLING = re.compile(
    r"(\s+(an?|the|and|or|but|of|to|in|on|at|for|from|with|my|our|his|their|is|are))+$"
)
# The network takes any rare word for a signal, and so someone's name too.
_BEFORE_A_NAME = re.compile(
    r"\b(name is|name['’]s|call me|(my|our) (\w+ )?(son|daughter|brother|sister|wife|husband"
    r"|partner|\w*friend|cousin|niece|nephew|colleague|boss|neighbou?r),?) $",
    re.IGNORECASE,
)


def token_passages(sentence: Sentence) -> list[Passage]:
    """Each token as a passage, whose vector also holds the mean of its neighbours."""
    states = sentence.tokens.astype(np.float32)
    padded = np.pad(states, ((1, 1), (0, 0)), mode="edge")
    vectors = np.hstack([states, (padded[:-2] + padded[2:]) / 2])
    return [Passage(each, sentence.tokens[[at]], _NO_NGRAMS) for at, each in enumerate(vectors)]


def token_outputs(sentence: Sentence) -> Floats:
    """For each token: the chance that it is in a signal, then the chance of each type."""
    chances = sigmoid(load_network("signals").run(token_passages(sentence)))
    chances[[start == end for start, end in sentence.spans]] = 0
    return chances


def find_signals(text: str, sentences: Sequence[Sentence]) -> list[Signal]:
    return [
        Signal(type=kind, text=each.text[start:end], start=offset + start, end=offset + end)
        for each in sentences
        for offset in [text.index(each.text)]
        for kind, start, end in _spans(each)
        if not (each.text[start:end].istitle() and _BEFORE_A_NAME.search(each.text[:start]))
    ]


def _spans(sentence: Sentence) -> Iterator[tuple[SignalType, int, int]]:
    outputs = token_outputs(sentence)
    starts, ends = np.array(sentence.spans).T
    scored = [
        (word, outputs[inside].mean(axis=0))
        for word in _WORD.finditer(sentence.text)
        if (inside := (starts < word.end()) & (ends > word.start())).any()
    ]
    for is_signal, grouped in groupby(scored, key=lambda each: each[1][0] >= _PART_OF_SPAN_FROM):
        run, chances = zip(*grouped, strict=True)
        if is_signal and max(each[0] for each in chances) >= _PEAK_FROM:
            start = run[0].start()
            phrase = _DANGLING.sub("", sentence.text[start : run[-1].end()])
            yield SIGNAL_TYPES[np.mean(chances, axis=0)[1:].argmax()], start, start + len(phrase)
