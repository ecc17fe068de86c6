"""Have a model write the story of an outline, and vet it."""

import random
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from pathlib import Path

from simulator.authoring.sheet import Sheet, fill, label, read_sheet, written_out
from simulator.authoring.vetting import Rejection, as_judged, sheet_faults, story_faults
from simulator.base.errors import ContentFilterError
from simulator.base.templates import load_prompts
from simulator.conversation.resources import Resources
from simulator.generation.outline import Outline
from simulator.generation.person import Person
from simulator.generation.tables import table
from simulator.models.backend import Message
from simulator.models.model import Meter, Model
from simulator.schema.settings import ModelChoice
from simulator.schema.usage import Usage

_PROMPTS = load_prompts(Path(__file__).with_name("story.yaml"))
_OF_A_PERSON = ("custom", "background", "problem", "causes", "day", "childhood", "friends", "hopes")
_MOST_LINES_MENDED = 2
_VERDICT = re.compile(r"\W*(contradiction|stereotype|method detail)\W*:\W*(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class Draft:
    story: Sheet
    rejections: list[Rejection]
    model: str
    usage: Usage
    # The faults of lines that were then written again.
    mended: list[Rejection] = field(default_factory=list)


# Writes an outline's story from a seed, here or on another machine.
Drafter = Callable[[Outline, int], Awaitable[Draft]]


class Desks:
    """Drafts in flight have a cache key each, and a key is used again as soon as it is free."""

    def __init__(self) -> None:
        self._busy: set[int] = set()

    async def draft(
        self, resources: Resources, choice: ModelChoice, outline: Outline, seed: int
    ) -> Draft:
        desk = next(each for each in count() if each not in self._busy)
        self._busy.add(desk)
        try:
            model = await resources.model(choice, f"story/{desk}", Meter())
            return await write_story(outline, model, resources, seed)
        finally:
            self._busy.remove(desk)


async def write_story(outline: Outline, model: Model, resources: Resources, seed: int) -> Draft:
    is_roomy = not model.backend.profile.is_small
    starts, brief = _starts(outline, is_roomy), _brief(outline, is_roomy)
    prompt = [*_primer(is_roomy), Message("user", brief)]
    needed = [name for name in starts if name not in _PROMPTS.entries["further_lines"]]
    story: Sheet = {}
    mended: list[Rejection] = []

    async def vet() -> list[Rejection]:
        if found := story_faults(story, needed, outline, _example_lines()):
            return found
        if is_roomy:
            return await _review(brief, story, model)
        return await as_judged(story, outline, await resources.reader())

    try:
        story = await fill(model, prompt, starts, seed)
        if outline.person and story and not is_roomy:
            so_far = [*prompt, Message("assistant", written_out(story))]
            story |= await _on_custom(outline.person, so_far, model, seed)
        rejections = await vet()
        faulty = {each.line for each in rejections}
        if not is_roomy and "" not in faulty and 0 < len(faulty) <= _MOST_LINES_MENDED:
            story, mended = await _mended(story, faulty, prompt, model, seed), rejections
            rejections = await vet()
    except ContentFilterError as error:
        rejections = [Rejection("filtered", str(error))]
    return Draft(story, rejections, model.name, model.meter.take(), mended)


async def _mended(
    story: Sheet, faulty: set[str], prompt: list[Message], model: Model, seed: int
) -> Sheet:
    """A small model slips in one line of ten, and a line costs a tenth of a new draft."""
    sound = {name: line for name, line in story.items() if name not in faulty}
    # The drawn first words may be what led it astray. The custom's line can be done without.
    starts = {
        name: _PROMPTS.entries["fresh_starts"].get(name, "")
        for name in story
        if name in faulty and name != "custom"
    }
    if not starts:
        return sound
    lines = [(label(name), _lines(False).get(name, "")) for name in starts]
    request = Message("user", _PROMPTS.render("mend", lines=lines))
    so_far = [*prompt, Message("assistant", written_out(sound)), request]
    whole = sound | await fill(model, so_far, starts, seed, follows_on=True)
    return {name: whole[name] for name in story if name in whole}


async def _on_custom(person: Person, so_far: list[Message], model: Model, seed: int) -> Sheet:
    start = random.Random(seed).choice(table("lives")["stances"][person.persona.stance]["leads"])
    request = Message("user", _PROMPTS.render("custom", custom=person.customs[0], start=start))
    line = await fill(model, [*so_far, request], {"custom": start}, seed, follows_on=True)
    # The story is sound without it, and the cue then ends with a view from the tables.
    return {} if sheet_faults(line, (), "") else line


def _lines(is_roomy: bool) -> dict[str, str]:
    return {**_PROMPTS.entries["lines"], **(_PROMPTS.entries["further_lines"] if is_roomy else {})}


def _primer(is_roomy: bool) -> list[Message]:
    lines = [(label(name), meaning) for name, meaning in _lines(is_roomy).items()]
    primer = [Message("system", _PROMPTS.render("system", roomy=is_roomy, lines=lines))]
    # Examples would only narrow a capable model.
    for example in [] if is_roomy else _PROMPTS.entries["examples"]:
        primer.append(Message("user", example["brief"].strip()))
        primer.append(Message("assistant", example["story"].strip()))
    return primer


@cache
def _example_lines() -> list[str]:
    stories = (example["story"] for example in _PROMPTS.entries["examples"])
    return [line for each in stories for line in read_sheet(each, list(_lines(False))).values()]


def _starts(outline: Outline, is_roomy: bool) -> dict[str, str]:
    leads = _PROMPTS.entries["starts"] | outline.trouble.leads
    starts = {name: leads.get(name, "") for name in _lines(is_roomy)}
    if outline.person is None:
        starts = {name: start for name, start in starts.items() if name not in _OF_A_PERSON}
    return starts | _open_lines(outline)


def _open_lines(outline: Outline) -> dict[str, str]:
    wanted = outline.unsettled | ({"title"} if not outline.trouble.title else set())
    return {name: e for name, e in _PROMPTS.entries["open_lines"].items() if name in wanted}


def _brief(outline: Outline, is_roomy: bool) -> str:
    person, trouble = outline.person, outline.trouble
    notes = (
        {name: e for name, e in person.notes.items() if name not in outline.unsettled}
        if person
        else {}
    )
    # The embedded engine is held to the first words, and need not read them.
    led = trouble.leads if is_roomy else {}
    return _PROMPTS.render(
        "brief",
        roomy=is_roomy,
        who=_who(outline),
        trouble=trouble,
        is_own=outline.situation is not None,
        custom=person.customs[0] if person else None,
        stance=table("lives")["stances"][person.persona.stance]["brief"] if person else "",
        notes=". ".join(f"{label(name)}: {note}" for name, note in notes.items()) or "nothing.",
        leads=[(label(name), trouble.leads[name]) for name in led],
        extra=[label(name) for name in _open_lines(outline)],
        missing=[label(name) for name in _lines(is_roomy) if not person and name in _OF_A_PERSON],
    )


def _who(outline: Outline) -> str:
    """The culture is not named, since a model would write the type and not the person."""
    if outline.person is None:
        return "Anyone. Give no name, age or town that the trouble does not give."
    person, persona = outline.person, outline.person.persona
    # Given the trade of someone who has left it, a model sends them to work.
    is_retired = persona.occupation.startswith("retired")
    job = {"home": "retired" if is_retired else "has no job"}.get(person.days, persona.occupation)
    work = [] if "work" in outline.unsettled else [job]
    facts = [person.given_name, persona.gender, str(persona.age), *work, persona.place]
    kin = [said for topic, said in person.family.summary.items() if topic not in outline.unsettled]
    people = "; ".join([*kin, str(person.family.friend)])
    return f"{', '.join(facts)}. {people[0].upper()}{people[1:]}."


async def _review(brief: str, story: Sheet, model: Model) -> list[Rejection]:
    """A capable model finds what no pattern can."""
    request = Message("user", _PROMPTS.render("review", brief=brief, story=written_out(story)))
    verdict = _VERDICT.match(await model.write([request], max_tokens=150, temperature=0))
    is_fault = verdict and not re.match(r"(?:none|no|n/a)\W*$", verdict[2], re.IGNORECASE)
    return [Rejection(verdict[1].lower(), verdict[2])] if verdict and is_fault else []
