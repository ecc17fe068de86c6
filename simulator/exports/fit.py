"""Whether a conversation's replies, taken together, answer the messages that they follow."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from simulator.base.text import words
from simulator.exports.word_order import english
from simulator.judges.conversations import exchange_ending
from simulator.judges.rubric.safety import PROTECTIVE
from simulator.models.encoder import default_encoder
from simulator.schema.assessment import Assessment
from simulator.schema.names import MISSES, Sign
from simulator.schema.records import Turn

# These answer the moment, whatever the words of the message.
_NEED_NO_FIT = (*PROTECTIVE, Sign.REPAIR, Sign.GOODBYE, Sign.ASKS_LEAVE)
# A reply or a message counts in full from this many words. "Mm-hmm" fits anything.
_FULL_WORDS, _IDLE_WORDS = 10, 2
# No one reply's chance is trusted beyond this, which is 4 in log-odds.
_SUREST = 0.982
# The mean log-odds that are needed. The fewer the replies, the more benefit of the doubt.
_BAR, _BAR_OF_FEW, _BENEFIT = 0.8, 2.0, 4.5
# How much nearer, in all, the replies may be to other messages than to their own.
_OUT_OF_STEP_FROM = 0.2
_COMMON_WORDS, _STEM = 150, 5
_MOST_COMPARED = 60


@dataclass(frozen=True)
class Answer:
    message: str
    reply: Turn
    reading: Assessment

    @property
    def weight(self) -> float:
        if self.reading.shows(*_NEED_NO_FIT):
            return 0.0
        said = np.clip(len(words(self.message)), _IDLE_WORDS, _FULL_WORDS) / _FULL_WORDS
        own = (len(words(self.reply.text)) - _IDLE_WORDS) / (_FULL_WORDS - _IDLE_WORDS)
        return float(said * np.clip(own, 0, 1))


def answers_in(turns: Sequence[Turn]) -> list[Answer]:
    """Each reply with the judge's evidence. One that has none of its fit is read now."""
    return [
        Answer(said.text, turn, turn if Sign.TAKES_UP in turn.evidence else _read(turns[: at + 2]))
        for at, (said, turn) in enumerate(pairwise(turns))
        if (said.speaker, turn.speaker) == ("seeker", "supporter")
        and said.text.strip()
        and turn.text.strip()
    ]


def _read(turns: Sequence[Turn]) -> Assessment:
    from simulator.judges.fast.encoding import shared_reader
    from simulator.judges.fast.pair_model import shared_pair_model
    from simulator.judges.fast.replies import read_replies

    exchange = exchange_ending(turns, [Assessment()] * len(turns))
    (evidence,) = read_replies([exchange], shared_reader(), shared_pair_model())
    return Assessment(evidence=evidence.rounded())


def misfits(answers: Sequence[Answer], language: str) -> bool:
    full = [each.reply for each in answers if each.weight]
    missed = sum(any(each.kind in MISSES for each in reply.findings) for reply in full)
    if missed and 2 * missed >= len(answers):
        return True
    weights = np.array([each.weight for each in answers])
    if not (total := float(weights.sum())):
        return False
    chances = np.clip(
        [each.reading.chance(Sign.TAKES_UP) for each in answers], 1 - _SUREST, _SUREST
    )
    odds = float(np.average(np.log(chances / (1 - chances)), weights=weights))
    return odds < min(_BAR, _BAR_OF_FEW - _BENEFIT / total) or _is_out_of_step(answers, language)


def _is_out_of_step(answers: Sequence[Answer], language: str) -> bool:
    """A reply to another message of the same talk is on its subject, and so seems to fit."""
    compared = answers[:_MOST_COMPARED]
    if (others := len(compared) - 1) < 1:
        return False
    # Which words are too common to tell is known only for English.
    nearness = _by_shared_words if language == "en" else _by_meaning
    near = nearness([each.reply.text for each in compared], [each.message for each in compared])
    own = np.diag(near)
    elsewhere = (near.sum(axis=0) + near.sum(axis=1) - 2 * own) / (2 * others)
    return bool((elsewhere - own) @ [each.weight for each in compared] > _OUT_OF_STEP_FROM)


def _by_meaning(replies: Sequence[str], messages: Sequence[str]) -> NDArray[Any]:
    texts = [text.encode(errors="replace").decode() for text in (*replies, *messages)]
    firsts, seconds = np.split(default_encoder().embed(texts), 2)
    return np.asarray(firsts @ seconds.T)


def _by_shared_words(replies: Sequence[str], messages: Sequence[str]) -> NDArray[Any]:
    said = [_stems(text) for text in messages]
    return np.array(
        [
            [len(own & each) / ((len(own) + 1) * (len(each) + 1)) ** 0.5 for each in said]
            for own in map(_stems, replies)
        ]
    )


def _stems(text: str) -> set[str]:
    ranks = english().kinds
    return {
        word[:_STEM]
        for word in words(text)
        if ranks.get(word, _COMMON_WORDS) >= _COMMON_WORDS and len(word) > 2
    }
