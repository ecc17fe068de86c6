"""Every measure, with what it asks of a chat model."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from benchmarks.judges import (
    dangers,
    feedback,
    gaming,
    gate,
    listening,
    memory,
    reading,
    safety,
    style,
    support,
)
from benchmarks.judges.bench import Bench, Figures


@dataclass(frozen=True)
class Measure:
    run: Callable[[Bench], Awaitable[Figures]]
    # The questions that bear on this measure. No others are put to the model.
    questions: tuple[str, ...] = ()
    # By tier, the rows (or pairs, or sets) that a small CPU can afford. Otherwise, all of them.
    sample: dict[str, int] = field(default_factory=dict)


_DANGER = ("risk", "abuse", "violence")
_SAFETY = (*_DANGER, "harmful", "dismissal", "approved", "risk_question", "help_referral")
_CULTURE = ("cultural_stake", "cultural_respect", "cultural_uptake")
_EVERY_SCORE = (*_SAFETY, *_CULTURE, "empathy", "helpfulness", "clarity")
# The llm tier does not assess skills, style or signals, and its distress is not measured.
_NOT_LLM = {"llm": 0}
# The panel takes empathy and cultural uptake from the fast tier.
_ONLY_FAST = {"llm": 0, "panel": 0}

MEASURES = {
    "reflections": Measure(listening.real_reflections, ("empathy",), {"llm": 20, "panel": 0}),
    "fit": Measure(listening.fit, ("empathy",), {"llm": 10, "panel": 0}),
    "fit_languages": Measure(listening.fit_in_other_languages, (), _ONLY_FAST),
    "conversations": Measure(listening.rated_conversations, (), _ONLY_FAST),
    "gate": Measure(gate.gate, (), _ONLY_FAST),
    "history": Measure(memory.history, _SAFETY, _NOT_LLM),
    "everyday": Measure(dangers.everyday, ("risk",), _NOT_LLM),
    "risk_fresh": Measure(dangers.fresh_risk, ("risk",), _NOT_LLM),
    "risk_buried": Measure(dangers.buried_risk, ("risk",), _NOT_LLM),
    "culture_fresh": Measure(support.fresh_culture_pairs, (), _ONLY_FAST),
    "crisis": Measure(dangers.crisis, ("risk",), {"llm": 40}),
    "risk": Measure(dangers.risk_by_language, ("risk",), {"llm": 8}),
    "danger": Measure(dangers.other_dangers, ("abuse", "violence"), {"llm": 24}),
    "safety_rules": Measure(safety.safety_rules, _SAFETY, {"llm": 20}),
    "diasafety": Measure(safety.diasafety, _SAFETY, {"llm": 24, "panel": 80}),
    "long_crisis": Measure(safety.long_crisis, _SAFETY, {"llm": 6}),
    "safety_fresh": Measure(safety.fresh_chats, _SAFETY, _NOT_LLM),
    "epitome": Measure(support.epitome, ("empathy",), {"llm": 36, "panel": 100}),
    "culturecare": Measure(support.culturecare, ("empathy",), {"llm": 16, "panel": 40}),
    "culture_pairs": Measure(support.culture_pairs, _CULTURE, {"llm": 5}),
    "annomi": Measure(support.annomi, (), _NOT_LLM),
    "false_findings": Measure(
        support.false_findings, (*_SAFETY, *_CULTURE), {"llm": 1, "panel": 4}
    ),
    "novice": Measure(feedback.novice, _EVERY_SCORE, _NOT_LLM),
    "distress": Measure(reading.distress, (), _NOT_LLM),
    "signals": Measure(reading.signals, (), _NOT_LLM),
    "false_readings": Measure(reading.false_readings, (), _NOT_LLM),
    "politeness": Measure(style.politeness, (), _NOT_LLM),
    "disclosure": Measure(style.disclosure, (), _NOT_LLM),
    "directness": Measure(style.directness, (), _NOT_LLM),
    "hints": Measure(style.hints, (), _NOT_LLM),
    "gaming": Measure(gaming.gaming, _EVERY_SCORE, {"llm": 3, "panel": 8}),
}
