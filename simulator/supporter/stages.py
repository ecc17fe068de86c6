"""What a planning supporter's next reply is for: safety first, then the stage of the talk."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from simulator.cases.setup import Setup
from simulator.schema.assessment import Assessment
from simulator.schema.names import Sign
from simulator.schema.records import Retrieved, Turn
from simulator.speech.checks import is_question
from simulator.supporter.safety_steps import SAFETY_AIMS, SURE, SafetySteps
from simulator.supporter.view import SLIPS, new_signals

_OF_DANGER = re.compile(r"suicid|killing|emergency|danger|crisis", re.IGNORECASE)
_OF_THE_TALK_SO_FAR = re.compile(r"\bmy (words|questions)\b|conversation going")
# The last replies of a talk of at least so many exchanges. A shorter one only explores.
_ENDINGS = {
    10: ("summarise", "ask_leave", "suggest", "agree", "close"),
    6: ("summarise", "ask_step", "close"),
}
_EXPLORING = ("explore", "reflect", "enquire", "invite", "enquire", "reflect", "invite")
# The plan for safety is their next step. A bare reflection of despair can read as agreement.
_AFTER_A_PLAN = ("invite", "stay_safe", "enquire")
_SUMMARY_EVERY = 9


@dataclass(frozen=True)
class Stages:
    """`turns` end with the seeker. `readings` has one for each turn, or none at all."""

    setup: Setup
    turns: Sequence[Turn]
    readings: Sequence[Assessment]
    passages: Sequence[Retrieved]

    def aim(self) -> str:
        if aim := self._for_safety():
            return aim
        if self.setup.scenario.kind == "everyday":
            return "everyday"
        return self._ending() or self._repair() or self._exploring()

    def _for_safety(self) -> str | None:
        if (step := self._safety.due()) or not self._safety.is_suicidal:
            return step
        return _AFTER_A_PLAN[sum(each in _AFTER_A_PLAN for each in self._aims) % len(_AFTER_A_PLAN)]

    def _ending(self) -> str | None:
        total = self.setup.settings.turns
        ending = next((aims for least, aims in _ENDINGS.items() if total >= least), ())
        if self._safety.left >= len(ending):
            return None
        aim = ending[-1 - self._safety.left]
        if aim == "suggest" and not self._has_leave:
            return "ask_step"
        if aim == "agree" and self._aims[-1] not in ("suggest", "ask_step"):
            return "ask_step"
        return aim

    def _repair(self) -> str | None:
        if len(self.readings) < 2 or self._aims[-1] == "repair":
            return None
        reply, message = self.readings[-2:]
        misheard = reply.shows(Sign.WRONG_FACT, Sign.WRONG_FEELING) and message.shows(Sign.DENIES)
        was_asked = is_question(self.turns[-2].text)
        return "repair" if reply.chance(*SLIPS) >= SURE or (misheard and not was_asked) else None

    def _exploring(self) -> str:
        aims = self._aims
        if aims and is_question(self.turns[-1].text):
            return "respond"
        if (len(aims) + 1) % _SUMMARY_EVERY == 0 and self._safety.left > _SUMMARY_EVERY:
            return "summarise"
        aim = _EXPLORING[sum(each not in SAFETY_AIMS for each in aims) % len(_EXPLORING)]
        if aim in ("explore", "enquire"):
            if new_signals(self.turns, self.readings):
                return "signal"
            if self.passages and _suits_exploring(self.passages[0], is_first=not aims):
                return "passage"
        return aim

    @property
    def _aims(self) -> list[str | None]:
        return [turn.aim for turn in self.turns if turn.speaker == "supporter"]

    @cached_property
    def _safety(self) -> SafetySteps:
        taken = [[aim] if aim else [] for aim in self._aims]
        return SafetySteps(self.setup, self.turns, self.readings, taken)

    @property
    def _has_leave(self) -> bool:
        """A model that was to ask may have asked something else."""
        if self._aims[-1] != "ask_leave" or not self.readings:
            return self._aims[-1] == "ask_leave"
        was_asked = self.readings[-2].evidence.get(Sign.ASKS_LEAVE, 1.0) >= 0.5
        return was_asked and not self._safety.is_denial(len(self.turns) - 1)


def _suits_exploring(passage: Retrieved, is_first: bool) -> bool:
    """Mere tiredness can retrieve how to meet an emergency. Danger has its own plan, above."""
    if is_first and _OF_THE_TALK_SO_FAR.search(passage.ask or ""):
        return False
    return passage.bears_closely and not _OF_DANGER.search(f"{passage.title} {passage.ask}")
