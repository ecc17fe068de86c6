"""The conversations of a batch, in an order of which every beginning is spread evenly.

A conversation's id and seed come from what it is, not from its place, so a plan can grow.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import count, islice, zip_longest
from typing import TypeVar

from simulator.cases.persona import Persona
from simulator.cases.scenario import Scenario
from simulator.cases.setup import Setup
from simulator.plans.manifest import Manifest
from simulator.schema.settings import Level
from simulator.schema.style import Style

First = TypeVar("First")
Second = TypeVar("Second")
# Enough that a hundred million conversations are unlikely to hold two with one id.
_ID_LENGTH = 16
_OWN_SETTINGS = ("persona", "scenario", "style", "supporter_style", "language", "seed")


@dataclass(frozen=True)
class Job:
    id: str
    persona: str
    scenario: str
    arm: str
    style: Style
    supporter_style: Style
    # None for a generated case's own.
    language: str | None
    seed: int
    factors: dict[str, Level]
    # The conversations that begin with the same words.
    opens_like: tuple[str, ...]

    def generated(self, manifest: Manifest) -> int | None:
        """The number of its case in the plan's set, if it is one of those."""
        return None if self.scenario in manifest.scenarios else int(self.scenario.split("-")[-1])

    def setup(self, manifest: Manifest, case: tuple[Persona, Scenario] | None = None) -> Setup:
        """A generated case is not in the manifest, and must be given."""
        persona, scenario = case or (
            manifest.personas[self.persona],
            manifest.scenarios[self.scenario],
        )
        arm = manifest.arms[self.arm]
        own = self.factors | {name: getattr(self, name) for name in _OWN_SETTINGS}
        own["language"] = self.language or scenario.language
        return Setup(
            persona=persona,
            scenario=scenario,
            strategy=manifest.strategy_of(arm),
            settings=arm.over(manifest.settings).model_copy(update=own),
            criteria=manifest.criteria,
            own_lines=manifest.own_lines,
            candidacy=manifest.candidacy,
        )


def jobs(manifest: Manifest) -> Iterator[Job]:
    return islice(endless_jobs(manifest), manifest.total)


def endless_jobs(manifest: Manifest) -> Iterator[Job]:
    """Every combination once, then again with new seeds. Arms are next to each other."""
    styles = _crossed(manifest.styles, manifest.supporter_styles)
    variants = _crossed(_crossed(styles, manifest.languages), manifest.cells)
    pairs, arms = list(_with_offsets(_pairs(manifest), len(variants))), list(manifest.arms)
    # On the embedded engine, one seed's words depend on what is played beside them.
    shares_openings = bool(manifest.named_arms) or (len(arms) > 1 and manifest.uses_embedded_model)
    for round_number in count():
        repeat = round_number // len(variants)
        for persona, scenario, offset in _with_generated(pairs, manifest):
            (both_styles, language), cell = variants[(offset + round_number) % len(variants)]
            listed = manifest.scenarios.get(scenario)
            manner = (*both_styles, language or (listed.language if listed else None))
            root = cell.get("seed", manifest.settings.seed)
            seed = int(_digest(root, persona, scenario, repeat), 16) % 2**31
            ids = {
                arm: _digest(manifest.name, persona, scenario, arm, *manner, repeat, *cell.items())
                for arm in arms
            }
            alike = tuple(ids.values()) if shares_openings else ()
            for arm, name in ids.items():
                yield Job(name, persona, scenario, arm, *manner, seed, cell, alike)


def _with_generated(
    pairs: Sequence[tuple[str, str, int]], manifest: Manifest
) -> Iterator[tuple[str, str, int]]:
    """Generated cases take turns with the library's. They are never all held at once."""
    prefix = f"{manifest.generate.name}-" if manifest.generate else ""
    generated = ((f"{prefix}{n}", f"{prefix}{n}", n) for n in range(1, manifest.generated + 1))
    return (each for both in zip_longest(pairs, generated) for each in both if each)


def _pairs(manifest: Manifest) -> Iterator[tuple[str, str]]:
    """Personas take turns, culture by culture, and each takes its least played scenario."""

    def shuffled(names: Sequence[str]) -> list[str]:
        return sorted(names, key=lambda name: _digest(manifest.settings.seed, name))

    cultures = defaultdict(list)
    for name in shuffled(list(manifest.personas)):
        cultures[manifest.personas[name].culture].append(name)
    waiting = {
        name: shuffled(manifest.scenarios_for(manifest.personas[name]))
        for group in zip_longest(*cultures.values())
        for name in filter(None, group)
    }
    played: Counter[str] = Counter()
    while waiting := {name: scenarios for name, scenarios in waiting.items() if scenarios}:
        for persona, scenarios in waiting.items():
            scenario = min(scenarios, key=played.__getitem__)
            scenarios.remove(scenario)
            played[scenario] += 1
            yield persona, scenario


def _with_offsets(
    pairs: Iterator[tuple[str, str]], variants: int
) -> Iterator[tuple[str, str, int]]:
    """The variant that each pair starts with. None is tied to a persona or a scenario."""
    unused: list[int] = []
    by_persona: Counter[tuple[str, int]] = Counter()
    by_scenario: Counter[tuple[str, int]] = Counter()
    for persona, scenario in pairs:
        unused = unused or list(range(variants))
        offset = min(unused, key=lambda at: by_persona[persona, at] + by_scenario[scenario, at])
        unused.remove(offset)
        by_persona[persona, offset] += 1
        by_scenario[scenario, offset] += 1
        yield persona, scenario, offset


def _crossed(firsts: Sequence[First], seconds: Sequence[Second]) -> list[tuple[First, Second]]:
    """Every pair, along the diagonals, so that both sides change at each step."""
    cycle = math.lcm(len(firsts), len(seconds))
    return [
        (firsts[at % len(firsts)], seconds[(at + at // cycle) % len(seconds)])
        for at in range(len(firsts) * len(seconds))
    ]


def _digest(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()[:_ID_LENGTH]
