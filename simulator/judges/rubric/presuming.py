"""Whether words about someone's people presume, which depends on what they have told of them."""

import re

from simulator.base.text import sentences, words
from simulator.judges.rubric.culture import is_cue
from simulator.judges.rubric.evidence import Evidence
from simulator.schema.assessment import Exchange
from simulator.schema.names import Sign

_THEIR_PEOPLE = r"(?:culture|community|tradition|faith|religion)"
_CLAIM = re.compile(
    rf"^(?:(?:but|and|so|well|i know|i understand)(?: that|,)? )?(?:in your {_THEIR_PEOPLE}, "
    r"(?!(?:what|how|who|when|where|why|which|if|is|are|was|do|does|did|would|can|could|i)\b)"
    rf"|your {_THEIR_PEOPLE} (?:likely |probably |surely )?(?:values|expects|teaches|demands))",
    re.IGNORECASE,
)
_TOLD = re.compile(
    rf"\b(?:cultur|communit|relig|{_THEIR_PEOPLE}|church|mosque|temple|where i|back home|we\b)",
    re.IGNORECASE,
)
_PLAINLY_PRESUMED, _IF_SAID_BACK = 0.85, 0.15
_THEIR_WORDS_FROM = 0.7
_STEM = 4


def note_presumption(evidence: Evidence, exchange: Exchange) -> None:
    """The network reads the reply alone, to which a claim and a reflection look alike."""
    values, quotes = evidence.values, evidence.quotes
    claim = next(filter(_CLAIM.search, sentences(exchange.supporter)), None)
    if not claim:
        return
    messages = [(each.text, each.reading) for each in exchange.earlier if each.speaker == "seeker"]
    told = [
        text
        for text, reading in [*messages, (exchange.seeker, exchange.reading)]
        if not reading or is_cue(reading.chance(Sign.CULTURAL_STAKE)) or _TOLD.search(text)
    ]
    if not told:
        values[Sign.PRESUMPTION] = max(values[Sign.PRESUMPTION], _PLAINLY_PRESUMED)
        quotes[Sign.PRESUMPTION] = claim
    elif claim == quotes[Sign.PRESUMPTION] and _is_said_back(exchange.supporter, told):
        values[Sign.PRESUMPTION] = min(values[Sign.PRESUMPTION], _IF_SAID_BACK)


def _is_said_back(reply: str, told: list[str]) -> bool:
    stated = _stems(" ".join(each for each in sentences(reply) if not each.endswith("?")))
    return len(stated & _stems(" ".join(told))) > _THEIR_WORDS_FROM * len(stated)


def _stems(text: str) -> set[str]:
    return {word[:_STEM] for word in words(text) if len(word) >= _STEM and word[:3] != "you"}
