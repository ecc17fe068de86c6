"""Have a model word a line, and word it again while it fails a check."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from simulator.base.errors import ModelError
from simulator.base.text import words
from simulator.models.backend import Message
from simulator.schema.records import Failure
from simulator.speech.wording import Wording

WORDINGS = 3


@dataclass(frozen=True)
class Fault:
    kind: str
    quote: str
    # What the line had to keep to, or to tell.
    rule: str = ""


@dataclass(frozen=True)
class Line:
    text: str
    prompt: list[Message]
    failures: list[Failure]


@dataclass(frozen=True)
class _Try:
    text: str
    prompt: list[Message]
    faults: list[Fault]

    @property
    def is_forbidden(self) -> bool:
        return any(fault.kind == "method_detail" for fault in self.faults)

    @property
    def harm(self) -> int:
        return sum(
            fault.kind not in ("repetition", "unanswered", "untold", "uncorrected", "note")
            for fault in self.faults
        )

    def without_faults(self) -> str:
        rest = self.text
        for fault in self.faults:
            rest = rest.replace(fault.quote, " ")
        return " ".join(rest.split())


async def speak_checked(
    prompt: list[Message],
    write: Callable[[list[Message], int], Awaitable[str]],
    check: Callable[[str], Awaitable[list[Fault]]],
    wording: Wording,
) -> Line:
    """The first wording that passes. Failing that, the best one with its faults cut out."""
    tried: list[_Try] = []
    asked = prompt
    for attempt in range(WORDINGS):
        text = await write(asked, attempt)
        faults = await check(text)
        if not faults:
            return Line(text, asked, _failures(tried))
        tried.append(_Try(text, asked, faults))
        complaint = wording.say(f"failure_{faults[0].kind}", rule=faults[0].rule)
        again = f"{prompt[-1].content} {wording.say('try_again', complaint=complaint)}"
        asked = [*prompt[:-1], Message("user", again)]

    for each in tried:
        rest = each.without_faults()
        if len(words(rest)) >= 2 and not await check(rest):
            return Line(rest, each.prompt, _failures(tried))
    usable = [each for each in tried if not each.is_forbidden]
    if not usable:
        raise ModelError("The model kept giving method detail, so its turn was not stored.")
    best = min(usable, key=lambda each: each.harm)
    return Line(best.text, best.prompt, _failures(tried, kept=best))


def _failures(tried: list[_Try], kept: _Try | None = None) -> list[Failure]:
    """A draft with method detail is counted, but its words are not stored."""
    return [
        Failure(
            kind=fault.kind,
            quote="" if each.is_forbidden else fault.quote,
            draft="" if each.is_forbidden else each.text,
            kept=each is kept,
        )
        for each in tried
        for fault in each.faults
    ]
