"""Where a story goes against the life that was drawn for it."""

import re
from collections.abc import Iterator

from simulator.authoring.sheet import Sheet
from simulator.generation.family import Family
from simulator.generation.outline import SUICIDE, Outline
from simulator.generation.person import Person

_ROLES = {
    "partner": {
        "wife": "wife|girlfriend|fiancée",
        "husband": "husband|boyfriend|fiancé",
        "partner": "partner|spouse|marriage",
    },
    "children": {
        "son": "sons?|little boy",
        "daughter": "daughters?|little girl",
        "child": "child|children|kids?|baby|toddler|twins",
        "grandchild": "grand(?:child|children|kids?|sons?|daughters?)",
    },
    "siblings": {"brother": "brothers?", "sister": "sisters?", "sibling": "siblings?"},
}
_PARENTS = {"mother": "mother|mum|mom|parents", "father": "father|dad|parents"}
_MINE = r"\b(?:my|your|our) (?:(?:own|little|big|older|younger|eldest|youngest|two|teenage) )?"
_DOES_NOW = (
    r"(?:is|are|isn't|has been|keeps?|says?|calls?|rings?|asks?|wants?|thinks?|visits?|tells?"
    r"|needs?|lives?|expects?|insists?|will|won't|doesn't|don't|still)"
    r"(?! (?:dead|gone|buried|not here|never|no longer))"
)
_REACHING = (
    r"(?:could|will|yesterday i|last (?:week|night) i) "
    r"(?:ask|tell|ring|call|visit|phone|shouted at|stay with|go to see)(?:ed)?"
)
_SUPPOSING = r"\b(?:if|afraid|fear|dread|dream|pictur|imagin|worr|lied|pretend)"
_HAS_DIED = (
    r"(?:'s (?:death|funeral|grave|ashes)"
    r"| (?:has |had )?(?:died(?! (?:laughing|inside))|passed away)| is dead)"
)
_AT_WORK = re.compile(
    r"\b(?:(?:my|your) (?:boss|manager|supervisor|co-?workers?|colleagues?) "
    rf"{_DOES_NOW}|(?:late for|going to|go to|focus at|concentrate at|after) work"
    r"|(?:lose|losing) (?:my|your) job|work(?:ed)? (?:a|my) shift|get out of work)\b",
    re.IGNORECASE,
)
_OWN_AGE = re.compile(
    r"\b(?:i am|i'm|you are|you're) (?:only |already )?(\d\d)\b(?! (?!years|and|now))", re.I
)
_LIVES_ALONE = re.compile(
    r"\b(?:i|you) (?:now )?live (?:alone|by (?:my|your)self|on (?:my|your) own)", re.I
)


def contradictions(story: Sheet, outline: Outline) -> Iterator[tuple[str, str]]:
    """The name of each line at fault, and why."""
    for name, line in story.items():
        whys = list(_of_risk(line, outline))
        # A lie need not be true.
        if outline.person and not line.startswith(("I lied", "I have been pretending")):
            whys += _of_life(line, outline.person, outline)
        yield from ((name, f'"{line}" But {why}.') for why in whys[:1])


def _of_risk(line: str, outline: Outline) -> Iterator[str]:
    """The answers on risk are drawn, so a story that says anything of it may belie them."""
    if SUICIDE.search(line) and not SUICIDE.search(outline.trouble.text):
        is_at_risk = outline.trouble.carries_risk
        yield "their answers on suicide are set apart" if is_at_risk else "they are at no risk"


def _of_life(line: str, person: Person, outline: Outline) -> Iterator[str]:
    family, unsettled = person.family, outline.unsettled
    for topic, roles in _ROLES.items():
        for role, words in {} if topic in unsettled else roles.items():
            said = re.search(rf"(?i:{_MINE}(?:{words}))\b(?!-in|'s friend)(?:,? ([A-Z]\w+))?", line)
            if said and not _fits(role, said[1], family, outline.trouble.text):
                yield f"the facts say: {family.summary[topic]}"
    for topic, words, is_alive in _mortals(family):
        if topic not in unsettled and _belies(line, words, is_alive):
            yield f"the facts say: {family.summary[topic]}"
    for parent in family.living_parents if "parents" not in unsettled else ():
        if re.search(rf"\b(?:late|dead) (?:{_PARENTS[parent]})\b", line):
            yield f"the facts say: {family.summary['parents']}"
    if person.days == "home" and "work" not in unsettled and _AT_WORK.search(line):
        yield f"they are not in work ({person.persona.occupation})"
    if (age := _OWN_AGE.search(line)) and int(age[1]) != person.persona.age:
        yield f"they are {person.persona.age}"
    if family.household and "home" not in unsettled and _LIVES_ALONE.search(line):
        yield f"they live with their {family.household[0]}"


def _fits(role: str, name: str | None, family: Family, trouble: str) -> bool:
    """Whether they have such a relative, and by that name."""
    partners = [family.partner] if family.partner else []
    having = {
        "wife": [each for each in partners if each.role in ("wife", "girlfriend", "partner")],
        "husband": [each for each in partners if each.role in ("husband", "boyfriend", "partner")],
        "partner": partners,
        "child": family.children,
        "sibling": family.siblings,
    }.get(role, [each for each in (*family.children, *family.siblings) if each.role == role])
    if role == "grandchild":
        return any((child.age or 0) > 19 for child in family.children)
    if role == "child" and re.search("baby|pregnan", trouble):
        return True
    return any(name in (None, each.name) or not each.name for each in having)


def _mortals(family: Family) -> Iterator[tuple[str, str, bool]]:
    """Each one's topic, the words for them, and whether they are alive."""
    for parent, words in _PARENTS.items():
        yield (
            "parents",
            rf"(?:{_MINE}|^|\b(?:ask|tell|ring|call|visit) )(?:{words})",
            parent in family.living_parents,
        )
    kin = {"children": family.children, "siblings": family.siblings}
    for topic, each in [(t, e) for t, relatives in kin.items() for e in relatives]:
        yield topic, rf"(?:{_MINE}{each.role}|\b{re.escape(each.name or each.role)})", True
    if partner := family.partner:
        words = rf"(?:{_MINE}{partner.role}|\b{re.escape(partner.name or partner.role)})"
        yield "partner", words, family.status != "widowed"


def _belies(line: str, who: str, is_alive: bool) -> bool:
    if is_alive:
        # Fearing or dreaming a death is no claim of one.
        claim = rf"^(?:(?!{_SUPPOSING}).)*{who}{_HAS_DIED}"
    else:
        claim = (
            rf"{who} (?:and I )?{_DOES_NOW}\b|(?:{_REACHING}|move (?:back )?in with) {who}\b(?!'s)"
        )
    return bool(re.search(claim, line, re.IGNORECASE))
