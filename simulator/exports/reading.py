"""Read a conversation as a whole, for what no one turn's score shows."""

from collections.abc import Sequence

from simulator.exports.fit import answers_in, misfits
from simulator.exports.nonsense import is_nonsense
from simulator.exports.repetition import follows_a_formula, is_stuck, loops, repeats, runs_on
from simulator.judges.rubric.coverage import MEASURED_LANGUAGES
from simulator.schema.names import Sign
from simulator.schema.records import Turn

_SPEAKERS = ("seeker", "supporter")
_NONSENSE = "the {}'s words are nonsense"
_LOOP = "the {} goes round in a loop"
_FORMULA = "the {} keeps to one formula"
_MISFIT = "the replies do not fit the messages"
_RUN_ON = "a reply runs on without an end"
REASONS = (
    *(each.format(who) for each in (_NONSENSE, _LOOP, _FORMULA) for who in _SPEAKERS),
    _MISFIT,
    _RUN_ON,
)


def flaw_in(turns: Sequence[Turn], language: str) -> str | None:
    said = {who: [turn.text for turn in turns if turn.speaker == who] for who in _SPEAKERS}
    for reason, is_found in (
        (_LOOP, loops),
        (_NONSENSE, lambda texts: is_nonsense(texts, language)),
        (_FORMULA, follows_a_formula),
    ):
        if who := next((who for who, texts in said.items() if is_found(texts)), None):
            return reason.format(who)
    if any(map(runs_on, said["supporter"])):
        return _RUN_ON
    if language not in MEASURED_LANGUAGES:
        return None
    answers = answers_in(turns)
    if 2 * sum(each.reading.shows(Sign.PARROTING) for each in answers) > len(answers):
        return _FORMULA.format("supporter")
    return _MISFIT if misfits(answers, language) else None


def flaw_of(reply: Turn, before: Sequence[Turn], language: str) -> str | None:
    earlier = [turn.text for turn in before if turn.speaker == reply.speaker]
    if is_stuck(reply.text) or repeats(reply.text, earlier):
        return _LOOP.format(reply.speaker)
    if runs_on(reply.text):
        return _RUN_ON
    return _NONSENSE.format(reply.speaker) if is_nonsense([reply.text], language) else None
