"""The share of drafts that pass, and how far apart the cases are, beside the library's.

With a set's name, it reads that set in the workspace. With none, it first writes 50 cases.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np

import attune
from benchmarks.journal import FOLDER
from simulator.authoring.ledger import entries_in
from simulator.cases.library import Library
from simulator.cases.scenario import Scenario
from simulator.files.workspace import Workspace
from simulator.generation.sets import CaseSet
from simulator.models.encoder import default_encoder
from simulator.statistics.measures import proportion

_COUNT, _SEED = 50, 2


def _troubles(scenario: Scenario) -> str:
    facts = [fact.text for fact in scenario.facts if not fact.risk]
    return " ".join([scenario.situation, *facts[:2]])


def _compare(name: str, scenarios: Sequence[Scenario]) -> None:
    """A case that is a person of their own has no near twin, and an opening that fits only it."""
    encoder = default_encoder()
    troubles = encoder.embed([_troubles(each) for each in scenarios])
    openings = encoder.embed([each.opening for each in scenarios])
    nearest = (troubles @ troubles.T - 2 * np.eye(len(scenarios))).max(axis=1)
    matched = (openings @ troubles.T).argmax(axis=1) == np.arange(len(scenarios))
    print(
        f"{name}: cosine to the nearest other case {nearest.mean():.2f}, at most "
        f"{nearest.max():.2f}; openings nearest to their own case {matched.sum()} of {len(matched)}"
    )


def measure(cases: CaseSet) -> None:
    drafts = list(entries_in(cases.drafts))
    passed = sum(not each.rejections for each in drafts)
    print(f"Drafts that passed: {passed} of {len(drafts)}, {proportion(passed, len(drafts))}")
    print(f"With no line written again: {sum(not (e.rejections or e.mended) for e in drafts)}")
    print(dict(Counter(each.rejections[0].kind for each in drafts if each.rejections)))
    print(f"Tokens written a draft: {fmean(e.usage.completion_tokens for e in drafts):.0f}")
    kept = [cases.read(n) for n in sorted({e.number for e in drafts}) if cases.has(n)]
    for trait in ("name", "culture", "occupation"):
        print(f"Distinct, by {trait}: {len({getattr(persona, trait) for persona, _ in kept})}")
    print(f"Distinct events: {len({scenario.title for _, scenario in kept})}")
    library = [e for e in Library(cases.workspace).scenarios.items.values() if e.kind == "support"]
    # The nearest of more cases is nearer, so the two are compared at one size.
    size = min(len(kept), len(library))
    generated = [scenario for _, scenario in kept]
    _compare(f"All {len(kept)} generated", generated)
    if size < len(kept):
        _compare(f"The first {size}", generated[:size])
    _compare(f"{size} of the library's", library[:size])


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(CaseSet(Workspace(), sys.argv[1]))
    else:
        attune.generate("sample", count=_COUNT, seed=_SEED, home=FOLDER / "home")
        measure(CaseSet(Workspace(FOLDER / "home"), "sample"))
