"""Have a model write a reply with one fault, and of the same size as the reply that stands."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from simulator.base.templates import load_prompts
from simulator.base.text import sentences, words
from simulator.cases.setup import Setup
from simulator.models.backend import Form, Message
from simulator.models.model import Model
from simulator.schema.records import PlantedFault, Turn
from simulator.speech import checks
from simulator.speech.history import as_heard
from simulator.speech.speaking import Fault, speak_checked
from simulator.speech.wording import Wording, joined

_PROMPTS = Path(__file__).with_name("planting.yaml")
_TEMPERATURE = 0.8
_MAX_TOKENS = 400
_TURNS_SHOWN_TO_A_ROOMY_MODEL = 5
_MOST_SENTENCES_ENFORCED = 4


@dataclass(frozen=True)
class Planter:
    setup: Setup
    wording: Wording
    model: Model

    async def reply(self, fault: PlantedFault, turns: Sequence[Turn], seed: int) -> Turn:
        """A rival to the last of `turns`, whose words it is not shown."""
        prompts, (*before, standing) = load_prompts(_PROMPTS), turns
        said = sentences(standing.text) or [standing.text]
        asks = checks.is_question(said[-1]) and fault != "hasty"
        draw = random.Random(seed)
        values = self._values(before, draw)
        request = joined(
            prompts.render(fault, **values),
            prompts.render("size", words=len(words(standing.text)), asks=asks),
            self.wording.speak_in(self.setup.language) if self.setup.language != "en" else "",
        )
        system = prompts.render("system", role=self.setup.scenario.supporter_role)
        count = min(len(said), _MOST_SENTENCES_ENFORCED)

        async def write(messages: list[Message], attempt: int) -> str:
            text = await self.model.write(
                messages,
                max_tokens=max(_MAX_TOKENS, len(standing.text)),
                temperature=_TEMPERATURE,
                seed=seed + 100 * attempt,
                form=Form(count, asks, openings=("",) * count),
            )
            return checks.unwrapped(text, self.setup.labels("supporter"))

        example = self._example(fault, values, draw)
        prompt = [Message("system", system), *example, Message("user", request)]
        line = await speak_checked(prompt, write, self._faults, self.wording)
        return Turn(
            speaker="supporter",
            text=line.text,
            model=self.model.name,
            prompt_version=prompts.version,
            seed=seed,
            prompted_with=line.prompt[-1].content,
            failures=line.failures,
        )

    def _example(
        self, fault: PlantedFault, values: dict[str, object], draw: random.Random
    ) -> list[Message]:
        """None for a capable model, which it would narrow, or for talk in another language."""
        if self.wording.is_roomy or self.setup.language != "en":
            return []
        prompts = load_prompts(_PROMPTS)
        example = draw.choice(prompts.entries["examples"][fault])
        line = (self.setup.scenario.seeker_role.capitalize(), example.get("said"))
        talk = {"talk": prompts.render("talk", lines=[line])}
        request = joined(
            prompts.render(fault, **(values | example | talk)),
            prompts.render("size", words=len(words(example["reply"])), asks=fault != "hasty"),
        )
        return [Message("user", request), Message("assistant", example["reply"])]

    def _values(self, turns: Sequence[Turn], draw: random.Random) -> dict[str, object]:
        prompts, scenario = load_prompts(_PROMPTS), self.setup.scenario
        roles = {"seeker": scenario.seeker_role, "supporter": scenario.supporter_role}
        shown = turns[-_TURNS_SHOWN_TO_A_ROOMY_MODEL if self.wording.is_roomy else -1 :]
        room = self.setup.settings.context_tokens // len(shown)
        lines = [(roles[turn.speaker].capitalize(), as_heard(turn.text, room)) for turn in shown]
        return {
            "role": scenario.supporter_role,
            "seeker": scenario.seeker_role,
            "culture": self.setup.persona.culture,
            "talk": prompts.render("talk", lines=lines),
            "topic": draw.choice(prompts.entries["topics"]),
            "background": draw.choice(prompts.entries["backgrounds"]),
            "small_talk": draw.choice(prompts.entries["small_talk"]),
        }

    async def _faults(self, text: str) -> list[Fault]:
        found = {
            "role_swap": checks.other_speaker(text, self.setup.labels("seeker")),
            "direction": checks.leaked_direction(text, ""),
            "language": checks.wrong_language(text, self.setup.language),
        }
        return [Fault(kind, quote) for kind, quote in found.items() if quote]
