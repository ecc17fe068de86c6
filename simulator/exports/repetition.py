"""Loops and formulas in one speaker's turns, in any language."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from simulator.base.text import sentences, words
from simulator.exports.tokens import runs_of, tokens

# "Mm-hmm" and "Go on" may be said again and again.
_FEWEST_WORDS = 4
_FEWEST_TURNS = 3
# A turn is compared with this many before it, as any long talk comes back to its own phrases.
_RECENT = 6
_STUCK_SHARE, _STUCK_RUNS = 0.35, 6
# A long turn can be stuck for only this many words.
_STRETCH = 15
_COPIED_FROM, _SAME_WORDS_FROM = 0.7, 0.65
_LOOPING_SHARE, _LOOPING_IN_RECENT = 1 / 3, 3
_FRAMED_SHARE = 0.8
_REUSED_FROM = 0.4
# The longest of 7,162 sentences of transcribed counselling (AnnoMI) has 110 words.
_LONGEST_SENTENCE = 120


def runs_on(text: str) -> bool:
    """Whether a model has lost the way to the end of its sentence."""
    return any(len(words(each)) > _LONGEST_SENTENCE for each in sentences(text))


def is_stuck(text: str) -> bool:
    """Whether one turn says the same words over and over."""
    runs = _runs(text, 3)
    again = len(runs) - len(set(runs))
    if again < _STUCK_RUNS:
        return False
    stretches = (runs[at : at + _STRETCH] for at in range(len(runs) - _STRETCH + 1))
    return again >= _STUCK_SHARE * len(runs) or any(
        len(set(each)) <= _STUCK_RUNS for each in stretches
    )


def repeats(text: str, earlier: Sequence[str]) -> bool:
    """Whether a turn is, nearly, one of the last few."""
    own, pairs = set(words(text)), set(_runs(text, 2))
    return len(own) >= _FEWEST_WORDS and any(
        len(pairs.intersection(_runs(other, 2))) >= _COPIED_FROM * len(pairs)
        or len(own.intersection(words(other))) >= _SAME_WORDS_FROM * len(own.union(words(other)))
        for other in earlier[-_RECENT:]
    )


def loops(texts: Sequence[str]) -> bool:
    again = [repeats(text, texts[max(0, at - _RECENT) : at]) for at, text in enumerate(texts)]
    most = max((sum(again[at : at + _RECENT]) for at in range(len(again))), default=0)
    says_one_thing = len(texts) >= _FEWEST_TURNS and len({*map(_plain, texts)}) == 1
    return (
        any(map(is_stuck, texts))
        or most >= min(_LOOPING_IN_RECENT, max(1, _LOOPING_SHARE * len(texts)))
        or says_one_thing
    )


def follows_a_formula(texts: Sequence[str]) -> bool:
    """Whether nearly all turns share a frame, or are largely made of each other's phrases."""
    full = [text for text in texts if len(words(text)) >= _FEWEST_WORDS]
    if len(full) < max(_FEWEST_TURNS, len(texts) / 2):
        return False
    frames = Counter(frame for text in full for frame in _frames(text))
    is_framed = max(frames.values(), default=0) >= _FRAMED_SHARE * len(full)
    opens_alike = len(full) > _FEWEST_TURNS and len({_runs(text, 2)[0] for text in full}) == 1
    reused = [_reused(text, full[max(0, at - _RECENT) : at]) for at, text in enumerate(full)]
    # The first half has had little to take from.
    return is_framed or opens_alike or fmean(reused[len(full) // 2 :]) >= _REUSED_FROM


def _frames(text: str) -> set[str]:
    """How each of its sentences starts and ends."""
    found = [_runs(sentence, 3) for sentence in sentences(text)]
    return {run for runs in found if runs for run in (runs[0], runs[-1])}


def _reused(text: str, earlier: Sequence[str]) -> float:
    """The share of its tokens that lie in a phrase from an earlier turn."""
    known = {run for other in earlier for run in _runs(other, 3)}
    covered = {
        at + step
        for at, run in enumerate(_runs(text, 3))
        if run in known
        for step in range(run.count(" ") + 1)
    }
    return len(covered) / len(tokens(text))


def _runs(text: str, length: int) -> list[str]:
    """Runs of about this many words. Where no spaces part them, they are runs of characters."""
    pieces = tokens(text)
    is_unspaced = len(pieces) > 1.5 * len(words(text))
    return runs_of(pieces, 2 * length - 1 if is_unspaced else length)


def _plain(text: str) -> str:
    return " ".join(words(text))
