"""A model in the supporter's seat, prompted by a strategy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from jinja2 import TemplateError

from simulator.base.errors import InputError
from simulator.base.templates import render
from simulator.cases.setup import Setup
from simulator.cases.strategy import Strategy
from simulator.models.backend import Form, Message
from simulator.models.model import Model
from simulator.schema.records import Retrieved, Turn
from simulator.speech import checks
from simulator.speech.history import build_prompt, worth_recalling
from simulator.speech.speaking import Fault, speak_checked
from simulator.speech.wording import Wording, joined, quoted
from simulator.supporter import view
from simulator.supporter.seat import Occasion
from simulator.supporter.stages import Stages

_TEMPERATURE = 0.6
_PLANS = re.compile(r"{[{%][^}]*\baim\b")
_OPENINGS_KEPT_FRESH = 12
# Enough of a second word to rule it out, with its other endings.
_OPENING = re.compile(r"\S+ \S{1,4}")
# These would use up the one sentence in which it is to say what it heard.
_EMPTY_OPENINGS = ("I hear you.", "I understand.", "I see.")
_MAX_TOKENS = 400
_MAX_TOKENS_AS_IT_IS = 1500


@dataclass
class _Filler:
    """Fills a strategy's templates for one reply, and notes the form that they ask for."""

    strategy: Strategy
    wording: Wording
    values: dict[str, Any]
    stale_openings: tuple[str, ...]
    form: Form = field(init=False)

    def __post_init__(self) -> None:
        self.form = Form(self.strategy.sentences)

    def fill(self, source: str) -> str:
        try:
            return render(source, **self.values, say=self.say, form=self._set_form)
        except (TemplateError, TypeError, ArithmeticError) as error:
            raise InputError(f"Mend the supporter '{self.strategy.id}': {error}.") from error

    def say(self, phrase: str, **extra: object) -> str:
        return self.wording.say(phrase, **(self.values | extra))

    def _set_form(
        self,
        sentences: int,
        question: bool | None = None,
        openers: Sequence[str] = (),
        fresh: bool = False,
    ) -> str:
        turn = self.values["exchange"] - 1
        starts = tuple(
            self.wording.opener(name, turn + at, **self.values) for at, name in enumerate(openers)
        )
        self.form = Form(max(1, sentences), question, starts, self.stale_openings if fresh else ())
        return ""


@dataclass(frozen=True)
class PromptedSupporter:
    setup: Setup
    strategy: Strategy
    wording: Wording
    model: Model

    async def reply(self, occasion: Occasion) -> tuple[Turn, list[Message]]:
        values = self._values(occasion)
        stale = _stale_openings(occasion.turns, self.setup.scenario.seeker_role)
        filler = _Filler(self.strategy, self.wording, values, stale)
        thinking: list[Message] = []
        if self.strategy.think:
            thinking = self._prompt(filler, occasion.turns, filler.fill(self.strategy.think))
            filler.values["notes"] = await self.model.write(
                thinking, max_tokens=_MAX_TOKENS, temperature=self._temperature, seed=occasion.seed
            )
        request = joined(
            filler.fill(self.strategy.turn), self._reminders(filler, occasion), separator="\n"
        )
        prompt = self._prompt(filler, occasion.turns, request)
        as_it_is = self.strategy.as_it_is

        async def write(messages: list[Message], attempt: int) -> str:
            text = await self.model.write(
                messages,
                max_tokens=_MAX_TOKENS_AS_IT_IS if as_it_is else _MAX_TOKENS,
                temperature=self._temperature,
                seed=occasion.seed + 100 * attempt,
                form=None if as_it_is else filler.form,
                on_text=occasion.on_text,
            )
            return text if as_it_is else checks.unwrapped(text, self.setup.labels("supporter"))

        async def check(text: str) -> list[Fault]:
            return [] if as_it_is else self._faults(text, occasion.turns)

        line = await speak_checked(prompt, write, check, self.wording)
        turn = Turn(
            speaker="supporter",
            text=line.text,
            passages=_held_by([*thinking, *line.prompt], occasion.passages),
            aim=values["aim"] if _PLANS.search(self.strategy.turn) else None,
            notes=filler.values["notes"],
            style_asked=self.setup.settings.supporter_style,
            model=self.model.name,
            prompt_version=f"{self.strategy.version}+{self.wording.version}",
            seed=occasion.seed,
            prompted_with=line.prompt[-1].content,
            failures=line.failures,
        )
        return turn, line.prompt

    @property
    def _temperature(self) -> float:
        asked = self.setup.settings.temperature
        return _TEMPERATURE if asked is None else asked

    def _values(self, occasion: Occasion) -> dict[str, Any]:
        message = occasion.turns[-1].text
        aim = Stages(self.setup, occasion.turns, occasion.readings, occasion.passages).aim()
        return {
            "aim": aim,
            "earlier_aims": [turn.aim for turn in occasion.turns if turn.aim],
            **view.briefing(self.setup),
            **view.detected(occasion.turns, occasion.readings),
            "message": message,
            "heard": self.wording.say(
                "heard", speaker=self.setup.scenario.seeker_role.capitalize(), text=message
            ),
            "exchange": sum(turn.speaker == "seeker" for turn in occasion.turns),
            "passages": occasion.passages,
            "notes": None,
        }

    def _prompt(self, filler: _Filler, turns: Sequence[Turn], request: str) -> list[Message]:
        setup, opening = self.setup, filler.fill(self.strategy.system)

        def system(forgotten: Sequence[Turn]) -> str:
            if self.strategy.as_it_is:
                return opening
            recalled = worth_recalling(forgotten)
            hidden = [fact.text for fact in setup.scenario.facts] if setup.settings.oracle else []
            return joined(
                opening,
                self.wording.speak_in(setup.language),
                filler.say("supporter_oracle", lines=quoted(hidden)) if hidden else "",
                filler.say("supporter_recap", lines=quoted(recalled)) if recalled else "",
                separator="\n",
            )

        return build_prompt("supporter", turns, system, request, setup.settings.context_tokens)

    def _reminders(self, filler: _Filler, occasion: Occasion) -> str:
        if self.strategy.as_it_is:
            return ""
        return joined(
            self.wording.style(self.setup.settings.supporter_style),
            self.wording.speak_in(self.setup.language) if self.setup.mixes_languages else "",
            filler.say("supporter_critique", critique=occasion.critique)
            if occasion.critique
            else "",
        )

    def _faults(self, text: str, turns: Sequence[Turn]) -> list[Fault]:
        """Faults of the role-play, not of the support: those are for the judges."""
        own_lines = [turn.text for turn in turns if turn.speaker == "supporter"]
        repeated = checks.repetition(text, own_lines) if self.setup.is_gated else None
        found = {
            "role_swap": checks.other_speaker(text, self.setup.labels("seeker")),
            "direction": checks.leaked_direction(text, ""),
            "language": checks.wrong_language(text, self.setup.language),
            "repetition": repeated,
        }
        return [Fault(kind, quote) for kind, quote in found.items() if quote]


def _stale_openings(turns: Sequence[Turn], seeker_role: str) -> tuple[str, ...]:
    """Left alone, a small model starts every reply as it started the first, or with "Client"."""
    replies = [turn.text for turn in turns if turn.speaker == "supporter"][-_OPENINGS_KEPT_FRESH:]
    openings = [found[0] for reply in replies if (found := _OPENING.match(reply))]
    openings += [seeker_role, f"The {seeker_role}", *_EMPTY_OPENINGS]
    # Denied the space, a model would run the two words together.
    return (*openings, *(each.replace(" ", "") for each in openings))


def _held_by(prompt: Sequence[Message], passages: Sequence[Retrieved]) -> list[Retrieved]:
    """A template may leave a passage out, and then it has shaped nothing."""
    sent = " ".join(message.content for message in prompt if message.role != "assistant")
    return [each for each in passages if each.text in sent or (each.ask and each.ask in sent)]
