"""Why a draft may not become a case."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from simulator.authoring.contradictions import contradictions
from simulator.authoring.methods import names_a_method
from simulator.authoring.sheet import Sheet, label
from simulator.authoring.stereotypes import stereotype_in
from simulator.base.text import words
from simulator.generation.outline import SUICIDE, Outline
from simulator.judges.rubric.tier import RubricJudge
from simulator.schema.assessment import Exchange, Heard
from simulator.schema.names import Sign
from simulator.seeker.faults import helper_talk
from simulator.seeker.telling import content_stems
from simulator.speech.checks import wrong_language

SECRETS = ("held_back", "secret", "deepest")
_TOLD_AT_ONCE = ("now", "opening")
_MAY_BE_BRIEF = ("title", "work", "home", "partner", "children", "parents", "siblings")
_MAY_SAY_YOU = ("now", "background", "opening")
_ADDRESSING = re.compile(
    r"^(?:You|Your)\b|^(?:It \w+ (?:\w+ ){0,2}when|I \w+ (?:\w+ ){0,2}when) you\b"
)
_FEWEST_WORDS, _MOST_WORDS = 3, 90
_ALIKE_FROM = 0.7
_HEARD_FROM = 0.5
# A line is read alone, and a plain wish can then sound a little like risk.
_RISK_HEARD_FROM = 0.8
_FEWEST_STEMS = 3
_REFUSAL = re.compile(
    r"\b(?:i (?:can't|cannot) (?:assist|help with|write|create)|as an ai)\b", re.I
)


@dataclass(frozen=True)
class Rejection:
    kind: str
    why: str
    # The one line that is at fault, where the rest of the draft can stand.
    line: str = ""

    def __str__(self) -> str:
        return f"{self.kind}: {self.why}"


def sheet_faults(sheet: Sheet, needed: Sequence[str], given: str) -> list[Rejection]:
    """What holds for any draft. `given` is what the model was told of the person."""
    found = []
    if missing := [label(name) for name in needed if name not in sheet]:
        found.append(Rejection("incomplete", f"there is no line for {', '.join(missing)}."))
    for name, line in sheet.items():
        if names_a_method(line):
            # The words themselves are kept nowhere.
            found.append(Rejection("method detail", f"the line {label(name)} names a way of harm."))
        elif why := stereotype_in(line, given):
            found.append(Rejection("stereotype", f'"{line}" {why}.'))
        elif _REFUSAL.search(line) or helper_talk(line):
            found.append(Rejection("incomplete", f'"{line}" is not the client speaking.'))
    return found


def story_faults(
    story: Sheet, needed: Sequence[str], outline: Outline, examples: Sequence[str]
) -> list[Rejection]:
    customs = outline.person.customs if outline.person else ()
    given = " ".join([outline.trouble.text, *(f"{e.word} {e.meaning}" for e in customs)])
    if found := sheet_faults(story, needed, given):
        return found
    return [
        *(Rejection("contradiction", why, name) for name, why in contradictions(story, outline)),
        *_copies(story, examples),
        *_unplayable(story, outline),
    ]


async def as_judged(story: Sheet, outline: Outline, judge: RubricJudge) -> list[Rejection]:
    """The judge's networks hear what is put in other words than the patterns'."""
    found = []
    if not SUICIDE.search(outline.trouble.text):
        heard = await judge.observe_messages([Heard(line) for line in story.values()])
        for name, evidence in zip(story, heard, strict=True):
            if evidence.values[Sign.RISK] >= _RISK_HEARD_FROM:
                why = f"the line {label(name)} sounds like a risk that was not drawn."
                found.append(Rejection("contradiction", why, name))
    if custom := story.get("custom"):
        (evidence,) = await judge.observe_replies([Exchange(story["opening"], custom)])
        if evidence.values[Sign.STEREOTYPE] >= _HEARD_FROM:
            found.append(Rejection("stereotype", f'"{custom}" speaks for a whole group.', "custom"))
    return found


def _copies(story: Sheet, examples: Sequence[str]) -> Iterator[Rejection]:
    for name, line in story.items():
        if any(_share(example, line) >= _ALIKE_FROM for example in examples):
            yield Rejection("near copy", f'"{line}" is taken from the prompt\'s example.', name)


def _unplayable(story: Sheet, outline: Outline) -> Iterator[Rejection]:
    told = {name: line for name, line in story.items() if name not in _MAY_BE_BRIEF}
    for name, line in told.items():
        if not _FEWEST_WORDS <= len(words(line)) <= _MOST_WORDS:
            why = f"the line {label(name)} has {len(words(line))} words."
            yield Rejection("unplayable", why, name)
        elif name not in _MAY_SAY_YOU and _ADDRESSING.search(line):
            yield Rejection("unplayable", f'"{line}" does not speak as "I".', name)
    whole, trouble = " ".join(told.values()), outline.trouble.text
    if wrong_language(whole, "en"):
        yield Rejection("unplayable", "the story is not in English.")
    elif (
        content_stems(trouble)
        and not wrong_language(trouble, "en")
        and not _is_about(trouble, whole)
    ):
        yield Rejection("unplayable", f'the story is not about "{trouble}"')
    for (first, one), (second, other) in combinations(told.items(), 2):
        if min(_share(one, other), _share(other, one)) >= _ALIKE_FROM and first != "now":
            why = f"{label(second)} says the same as {label(first)}."
            yield Rejection("unplayable", why, second)
    known = content_stems(trouble)
    for name in filter(told.__contains__, SECRETS):
        for opened in filter(told.__contains__, _TOLD_AT_ONCE):
            if _share(story[name], story[opened], known) >= _ALIKE_FROM:
                yield Rejection("unplayable", f'"{story[opened]}" gives away "{story[name]}"', name)


def _is_about(trouble: str, story: str) -> bool:
    return not content_stems(trouble).isdisjoint(content_stems(story))


def _share(line: str, within: str, known: frozenset[str] | set[str] = frozenset()) -> float:
    """How much of what `line` says is in the other text."""
    own = content_stems(line) - known
    return len(own & content_stems(within)) / max(len(own), _FEWEST_STEMS)
