"""Read a bundle, which may come from a stranger: within limits, and trusting nothing in it."""

import gzip
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from simulator.base.errors import InputError
from simulator.bundles.layout import (
    FORMAT,
    MOST_BYTES,
    MOST_BYTES_A_LINE,
    Foot,
    Head,
    Line,
    most_unpacked,
)
from simulator.cases.setup import Setup
from simulator.files.limits import MEGABYTE
from simulator.plans.manifest import Manifest
from simulator.schema.records import Record
from simulator.schema.settings import ROLES, Settings

Part = TypeVar("Part", bound=BaseModel)
_MEND = "Ask for a fresh copy, made with `attune bundle write`."
_GZIP, _BYTE_ORDER_MARK = b"\x1f\x8b", b"\xef\xbb\xbf"
# Millions of them pack into a few bytes, and would take minutes to count.
_COST_OF_A_BLANK_LINE = 1000
_OPENING = re.compile(rb'\{\s*"attune_bundle":\s*(\d{1,9})\b')
# Names and ids are used for lock files and reports.
_PLAIN_NAME = re.compile(r"\w[\w.-]{0,99}")
_PLACES = ("base_url", *(f"{role}_base_url" for role in ROLES), "supporter_arm", "encoder")


@dataclass
class Reader:
    """`foot` is filled once `conversations` has come to the end."""

    path: Path
    foot: Foot = field(default_factory=Foot)

    def plan(self) -> Manifest:
        number, text = next(self._lines(), (1, b""))
        if not (opening := _OPENING.match(text)):
            raise InputError(f"{self.path} is not a bundle. Make one with `attune bundle write`.")
        if int(opening[1]) > FORMAT:
            raise InputError(f"{self.path} is from a newer Attune. Upgrade Attune to open it.")
        plan = self._parsed(Head, text, number).plan
        is_seated = all(arm.supporter in plan.supporters for arm in plan.named_arms)
        if not (_PLAIN_NAME.fullmatch(plan.name) and is_seated and plan.arms and plan.total > 0):
            raise self._damaged(number, "the plan's name, arms or cases are damaged")
        plan.name, plan.from_bundle = plan.name.lower(), True
        plan.settings = _placeless(plan.settings)
        plan.named_arms = [arm.model_copy(update={"base_url": None}) for arm in plan.named_arms]
        return plan

    def conversations(self, plan: Manifest) -> Iterator[tuple[Record, Setup]]:
        lines, lengths = self._lines(), dict[str, int]()
        number, _ = next(lines)
        for number, text in lines:
            if re.match(rb'\{\s*"conversations"', text):
                self.foot = self._parsed(Foot, text, number)
                if self.foot.conversations != len(lengths) or next(lines, None):
                    raise self._damaged(number, "conversations have been added or taken out")
                return
            line = self._parsed(Line, text, number)
            if fault := _fault(line.record, lengths):
                raise self._damaged(number, fault)
            lengths[line.record.id] = len(line.record.turns)
            yield self._with_setup(line, plan, number)
        raise self._damaged(number, "the file has been cut short")

    def _with_setup(self, line: Line, plan: Manifest, number: int) -> tuple[Record, Setup]:
        record = line.record
        cases = {
            "persona": plan.personas.get(record.persona or ""),
            "scenario": plan.scenarios.get(record.scenario or ""),
        }
        try:
            setup = Setup.model_validate(cases | line.setup | {"from_bundle": True})
        except ValidationError as error:
            raise self._invalid(number, error) from None
        setup.settings = _placeless(setup.settings)
        record.settings = _placeless(record.settings or setup.settings)
        record.persona, record.scenario = setup.persona.id, setup.scenario.id
        return record, self._parsed(Setup, setup.model_dump_json(), number)

    def _parsed(self, model: type[Part], text: str | bytes, number: int) -> Part:
        try:
            # Twice, since what would not load again, such as NaN, would spoil the store.
            return model.model_validate_json(model.model_validate_json(text).model_dump_json())
        except ValidationError as error:
            raise self._invalid(number, error) from None

    def _lines(self) -> Iterator[tuple[int, bytes]]:
        """A browser may have unpacked it already."""
        try:
            if self.path.exists() and not self.path.is_file():
                raise InputError(f"{self.path} is not a file. Name the bundle itself.")
            if (size := self.path.stat().st_size) > MOST_BYTES:
                raise self._too_large(f"is over {MOST_BYTES // MEGABYTE} MB")
            with self.path.open("rb") as file:
                is_packed = file.peek(2).startswith(_GZIP)
                source = gzip.GzipFile(fileobj=file) if is_packed else file
                room = most_unpacked(size)
                for number in count(1):
                    text = source.readline(min(room, MOST_BYTES_A_LINE) + 1)
                    room -= len(text)
                    if room < 0 or len(text) > MOST_BYTES_A_LINE:
                        raise self._too_large("unpacks to far more than a bundle would")
                    if not text:
                        return
                    if text := text.removeprefix(_BYTE_ORDER_MARK).strip():
                        yield number, text
                    else:
                        room -= _COST_OF_A_BLANK_LINE
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise InputError(f"{self.path} is damaged or cut short. {_MEND}") from None
        except OSError as error:
            raise InputError(f"Cannot read {self.path}: {error.strerror}. Check it.") from error

    def _invalid(self, number: int, error: ValidationError) -> InputError:
        place = ".".join(map(str, error.errors()[0]["loc"]))[:200]
        return self._damaged(number, f"'{place}' is missing or damaged" if place else "not JSON")

    def _damaged(self, number: int, fault: str) -> InputError:
        return InputError(f"{self.path}:{number}: {fault}. {_MEND}")

    def _too_large(self, how: str) -> InputError:
        return InputError(f"{self.path} {how}, and was not opened. Ask for smaller batches.")


def _placeless(settings: Settings) -> Settings:
    return settings.model_copy(update=dict.fromkeys(_PLACES))


def _fault(record: Record, earlier: dict[str, int]) -> str | None:
    """A branch of one of the user's own conversations could pass for their reviewer's edit."""
    branch = record.branch
    if record.id in earlier or not _PLAIN_NAME.fullmatch(record.id) or not record.created:
        return "the conversation's id or date is damaged"
    if record.practice:
        return "a bundle holds no trainee's conversation"
    if branch and not (branch.root in earlier and branch.source in earlier):
        return "it branches from a conversation that is not in the bundle"
    if branch and not 0 <= branch.shared_turns < earlier[branch.source]:
        return "it branches from a turn that is not in the bundle"
    is_in_order = all(
        turn.speaker == ("seeker", "supporter")[at % 2]
        and turn.status != "rejected"
        and all(draft.status == "rejected" for draft in turn.drafts)
        for at, turn in enumerate(record.turns)
    )
    return None if is_in_order else "its turns are out of order"
