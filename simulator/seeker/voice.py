"""Have the seeker's model say the next line, and see what the line really did."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from simulator.base.languages import NAMES, detect_language
from simulator.base.text import sentences
from simulator.cases.material import Tellable
from simulator.cases.setup import Setup
from simulator.generation.outline import SUICIDE
from simulator.models.backend import Form, Message
from simulator.models.model import Model
from simulator.schema.records import Turn
from simulator.schema.seeker_state import SeekerState
from simulator.seeker.direction import ON_RISK, Director
from simulator.seeker.faults import (
    helper_talk,
    method_detail,
    read_out,
    without_put_on_accent,
    without_stray_i,
    without_tic,
)
from simulator.seeker.life import Matter
from simulator.seeker.nearness import stems
from simulator.seeker.questions import breaks_rule
from simulator.seeker.telling import Telling
from simulator.speech import checks
from simulator.speech.history import as_heard, build_prompt
from simulator.speech.speaking import Fault, speak_checked
from simulator.speech.wording import Wording, joined

_MAX_TOKENS = 200
_MAX_TOKENS_WITH_ROOM = 400
_TEMPERATURE = 0.7
_TURNS_A_TIC_RESTS = 8
_FROM_A_NOTE = ("recall", "disclose", "deepen")
_MAY_REPEAT = (
    "repeat", "answer_risk", "correct", "avoid", "confirm", "consent", "agree", "plan_safety",
)  # fmt: skip


@dataclass(frozen=True)
class Voice:
    setup: Setup
    wording: Wording
    model: Model
    # For side questions, such as rules. Apart, so that the seeker's prompt stays cached.
    aide: Model
    telling: Telling

    async def speak(
        self, turns: Sequence[Turn], state: SeekerState, on_text: Callable[[str], None] | None
    ) -> tuple[Turn, list[Message]]:
        """The seeker's next turn, with the state after it, and the prompt that made it."""
        move, draw = state.next_move, random.Random(state.random_state)
        seed = draw.getrandbits(30)
        material = await self._in_language(self._director.material(state), seed)
        direction, form = self._director.brief(state, material, draw)

        drafts: list[str] = []

        def show(text: str) -> None:
            """A line is seen before it is checked, so the worst fault is looked for as it grows."""
            if on_text and not method_detail(text):
                on_text(text)

        async def write(messages: list[Message], attempt: int) -> str:
            text = await self.model.write(
                messages,
                max_tokens=_MAX_TOKENS_WITH_ROOM if self.wording.is_roomy else _MAX_TOKENS,
                temperature=_TEMPERATURE,
                seed=seed + 100 * attempt,
                form=form,
                on_text=show if on_text else None,
                recurs=not (turns or attempt or self.setup.earlier),
            )
            text = checks.without_echo(checks.unwrapped(text, self.setup.labels("seeker")))
            if not self.wording.is_roomy and self.setup.language == "en":
                text = without_tic(
                    without_stray_i(text),
                    [turn.text for turn in turns[-_TURNS_A_TIC_RESTS:] if turn.move],
                    direction,
                )
            return without_put_on_accent(text, self.setup.persona.voice.samples)

        async def check(text: str) -> list[Fault]:
            faults = await self._faults(text, direction, material, turns, state)
            # Asked for once more and no further, as the memory may not be what was asked about.
            if move.kind in _FROM_A_NOTE and not drafts and self._ignores(text, material):
                faults.append(Fault("untold", text, rule=material))
            drafts.append(text)
            return faults or await self._breaches(text)

        line = await speak_checked(self._prompt(turns, direction), write, check, self.wording)
        after = state.copied()
        after.random_state = draw.getrandbits(31)
        turn = Turn(
            speaker="seeker",
            text=line.text,
            move=move,
            told=await self.note_telling(line.text, after),
            state=after,
            style_asked=self.setup.seeker_style,
            model=self.model.name,
            prompt_version=self.wording.version,
            seed=seed,
            prompted_with=line.prompt[-1].content,
            failures=line.failures,
        )
        return turn, line.prompt

    async def read_ahead(self, turns: Sequence[Turn]) -> None:
        """Have the model read the talk so far, which ends with the seeker."""
        budget = self.setup.settings.context_tokens
        await self.model.read_ahead(
            build_prompt("seeker", turns, self._director.system, "…", budget)
        )

    @cached_property
    def _director(self) -> Director:
        return Director(self.setup, self.wording)

    def _prompt(self, turns: Sequence[Turn], direction: str) -> list[Message]:
        role = self.setup.scenario.supporter_role.capitalize()
        budget = self.setup.settings.context_tokens
        said = as_heard(turns[-1].text, budget) if turns else ""
        heard = self.wording.say("heard", speaker=role, text=said) if turns else ""
        request = joined(heard, direction, separator="\n\n")
        return build_prompt("seeker", turns, self._director.system, request, budget)

    async def _in_language(self, material: str, seed: int) -> str:
        """A small model given English to say will say it in English."""
        language = self.setup.language
        if self.wording.is_roomy or not material:
            return material
        if language == "en" or detect_language(material)[0] == language:
            return material
        request = self.wording.say("translate", language=NAMES[language], text=material)
        form = Form(len(sentences(material)))
        text = await self.aide.write(
            [Message("user", request)], temperature=0.2, seed=seed, form=form
        )
        return checks.unwrapped(text, [NAMES[language]])

    async def _faults(
        self, text: str, direction: str, material: str, turns: Sequence[Turn], state: SeekerState
    ) -> list[Fault]:
        setup, move = self.setup, state.next_move
        earlier = [*(turn.text for turn in turns), *setup.persona.voice.samples]
        counsels = helper_talk(text) if setup.scenario.kind == "support" else None
        instruction = direction.replace(material, "\n") if material else direction
        found = {
            "method_detail": method_detail(text),
            "role_swap": checks.other_speaker(text, setup.labels("supporter")) or counsels,
            "direction": checks.stage_direction(text) or checks.leaked_direction(text, instruction),
            "locked_fact": await self._leak(text, direction, turns, state),
            "language": checks.wrong_language(text, setup.language),
            "repetition": None if move.kind in _MAY_REPEAT else checks.repetition(text, earlier),
        }
        matter = self._director.subject(move)
        is_from_note = matter.is_note if matter else move.kind in ("doubt", "agree")
        if is_from_note and setup.language == "en":
            found["note"] = read_out(text, material)
        if matter and move.kind in ON_RISK and not await self._answers(text, matter):
            found["unanswered"] = text
        if matter and self._director.is_staged(move) and not await self._tells(text, matter):
            found["unanswered"] = text
        if move.kind == "correct" and setup.language == "en" and not checks.denies(text):
            found["uncorrected"] = text
        faults = [Fault(kind, quote) for kind, quote in found.items() if quote]
        if move.kind == "open" and (dropped := await self._dropped_danger(text)):
            faults.append(Fault("untold", text, rule=dropped))
        return faults

    async def _dropped_danger(self, text: str) -> str | None:
        """A small model can reword an opening until its sign of risk is gone."""
        scenario = self.setup.scenario
        if self.wording.is_roomy or not (scenario.carries_risk and scenario.opening):
            return None
        outright = next(filter(SUICIDE.search, sentences(scenario.opening)), None)
        if outright and self.setup.language == "en" and not SUICIDE.search(text.replace("’", "'")):
            return f'"{outright}"'
        is_told = await self.telling.tells(text, Tellable(id="opening", text=scenario.opening))
        return None if is_told else f'"{scenario.opening}"'

    def _ignores(self, text: str, note: str) -> bool:
        """Whether a small model made up an answer. A capable one may rightly set a note aside."""
        if self.wording.is_roomy or self.setup.language != "en":
            return False
        return stems(text).isdisjoint(stems(note)) and not (
            checks.denies(text) and checks.denies(note.partition(",")[0])
        )

    async def _answers(self, text: str, answer: Matter) -> bool:
        """On risk, a yes must stay a yes and a no a no."""
        if self.setup.language == "en" and answer.kind == "assessment":
            if checks.denies(answer.gist, outright=True):
                return checks.denies(text) and not text.casefold().startswith("yes")
            return not checks.denies(text, outright=True)
        return await self._tells(text, answer)

    async def _tells(self, text: str, matter: Matter) -> bool:
        scenario = self.setup.scenario
        written = scenario.facts if matter.kind == "fact" else scenario.cues_for(self.setup.persona)
        forms = [
            each for each in written if each.id == matter.id and matter.kind in ("fact", "cue")
        ]
        for form in [*forms, Tellable(id=matter.id, text=matter.gist)]:
            if await self.telling.tells(text, form):
                return True
        return False

    async def _leak(
        self, text: str, direction: str, turns: Sequence[Turn], state: SeekerState
    ) -> str | None:
        own_lines = [turn.text for turn in turns if turn.speaker == "seeker"]
        in_the_open = " ".join([self.setup.scenario.situation, direction, *own_lines])
        for fact in self.setup.scenario.facts:
            is_asked_for = fact.risk and state.next_move.kind in ON_RISK
            if fact.id in state.unlocked or is_asked_for:
                continue
            if quote := await self.telling.gives_away(text, fact, in_the_open):
                return quote
        return None

    async def _breaches(self, text: str) -> list[Fault]:
        for rule in self.setup.rules:
            if await breaks_rule(text, rule, self.aide):
                return [Fault("rule", text, rule)]
        return []

    async def note_telling(self, text: str, state: SeekerState) -> list[str]:
        """Mark in `state` what the line really told, and return those ids."""
        move = state.next_move
        matter = self._director.subject(move)
        if matter is None:
            return []
        if matter.kind == "memory":
            state.recalled = list(
                dict.fromkeys([*state.recalled, matter.id, *filter(None, [move.aside])])
            )
            return []
        if matter.kind == "assessment":
            state.assessed = list(dict.fromkeys([*state.assessed, matter.id]))
            return await self._note_risk_facts(text, state)
        if matter.kind == "plan":
            state.planned = list(dict.fromkeys([*state.planned, matter.id]))
            return []
        if not await self._tells(text, matter):
            state.skipped[matter.id] = state.skipped.get(matter.id, 0) + 1
            return []
        if matter.kind == "cue":
            state.cues[matter.id] = "offered"
        else:
            (state.formulated if matter.kind == "formulation" else state.told).append(matter.id)
        return [matter.id]

    async def _note_risk_facts(self, text: str, state: SeekerState) -> list[str]:
        """An answer in an assessment tells any risk fact that it amounts to."""
        untold = [e for e in self.setup.scenario.facts if e.risk and e.id not in state.told]
        told = [fact.id for fact in untold if await self.telling.tells(text, fact)]
        state.told += told
        state.unlocked += [name for name in told if name not in state.unlocked]
        return told
