"""A plan as its author writes it."""

import math
import re
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BeforeValidator, Field, ValidationError, field_validator, model_validator

from simulator.base.errors import InputError
from simulator.files.shelf import id_from_name
from simulator.files.validation import (
    AnyCase,
    DecimalComma,
    Id,
    Strict,
    Text,
    comma_separated,
    complaints,
)
from simulator.files.yaml_file import read_yaml
from simulator.generation.recipe import Recipe
from simulator.plans.arms import Arm
from simulator.plans.pairs import Candidates
from simulator.schema.settings import Language, Level, Settings
from simulator.schema.style import AnyAxis, Style

ALL = "all"
Factor = Literal[
    "turns", "temperature", "seed", "context_tokens", "accept_from", "regenerate_below",
    "safe_from", "regenerations", "difficulty", "seeker", "oracle", "gate",
]  # fmt: skip
_MOST_STYLES = 5**6
_MOST_ARMS = 1000
_MOST_LEVELS_CROSSED = 1000


class PlanError(InputError):
    """A fault in the value of one key, or in one part of it."""

    def __init__(self, key: str, message: str, part: str | int | None = None) -> None:
        super().__init__(message)
        self.key, self.part = key, part


def _as_styles(value: object) -> object:
    """A list of styles, from one or from the levels of each axis, which are crossed."""
    if isinstance(value, Mapping):
        listed = [comma_separated(levels) for levels in value.values()]
        axes = [each if isinstance(each, list | tuple) else [each] for each in listed]
        if math.prod(map(len, axes)) > _MOST_STYLES:
            raise ValueError("there are more styles than the axes allow. Give each level once.")
        return [dict(zip(value, levels, strict=True)) for levels in product(*axes)]
    styles = [value] if isinstance(value, str) else value
    return [_as_style(each) for each in styles] if isinstance(styles, list | tuple) else value


def _as_style(value: object) -> object:
    """Also takes `directness=5`, as on the command line, and `default` for no change."""
    if value is None or (isinstance(value, str) and value.strip().lower() == "default"):
        return {}
    if isinstance(value, str) and re.fullmatch(r"[^=,]+=[^=,]+(,[^=,]+=[^=,]+)*", value):
        return dict(part.split("=") for part in value.split(","))
    return value


_OrItsName = BeforeValidator(
    lambda given: {"name": given} if isinstance(given, str) else given,
    json_schema_input_type=Recipe | str,
)
_Several = BeforeValidator(comma_separated, json_schema_input_type=list[str] | str)
_Names = Annotated[list[Text], Field(min_length=1), _Several]
_Styles = Annotated[
    list[Style],
    Field(min_length=1),
    BeforeValidator(
        _as_styles, json_schema_input_type=list[Style | str] | dict[AnyAxis, list[int] | int]
    ),
]


# These may be empty, since a stored plan spells out the keys that were left out.
_Traits = Annotated[list[Text], _Several]


class Wanted(Strict):
    """The cases that match each of these keys, by any of its values."""

    kind: _Traits = Field([], description="The kind of scenario: `support` or `everyday`.")
    risk: _Traits = Field(
        [],
        description="The suicide risk: `none`, `lookalike`, `indirect`, `direct`, `imminent` "
        "or `any`.",
    )
    culture: _Traits = Field(
        [], description="The persona's culture. A scenario has those of the personas that it names."
    )
    tag: _Traits = Field([], description="A word from the case's `tags`.")


def _as_cases(value: object) -> object:
    """Read by hand, since a union would complain of each fault once for each of its kinds."""
    listed = [value] if isinstance(value, Mapping) else comma_separated(value)
    if not isinstance(listed, list | tuple):
        return listed
    try:
        return [
            Wanted.model_validate(each) if isinstance(each, Mapping) else each for each in listed
        ]
    except ValidationError as error:
        raise ValueError(" ".join(mend for _, mend in complaints(error, Wanted))) from error


def _as_levels(value: object) -> object:
    """A comma alone may be a decimal one."""
    if isinstance(value, str):
        return re.split(r"[,;]\s+", value.strip())
    return [value] if isinstance(value, int | float) else value


_Cases = Annotated[
    list[Text | Wanted],
    Field(min_length=1),
    BeforeValidator(_as_cases, json_schema_input_type=list[str | Wanted] | str | Wanted),
]
_Levels = Annotated[list[Level], Field(min_length=1), BeforeValidator(_as_levels)]


class Limits(Strict):
    """How hard a batch may press. These shape no conversation, so they may change midway."""

    concurrency: int | None = Field(
        None,
        ge=1,
        le=10_000,
        description="How many conversations are played at once. Default: 8, or 4 on `local`.",
    )
    requests_per_minute: Annotated[float, Field(gt=0, allow_inf_nan=False), DecimalComma] | None = (
        Field(None, description="The most calls a minute to all models together, retries included.")
    )
    total_tokens: int | None = Field(
        None, ge=1, description="The batch stops when it has used this many, over all its runs."
    )
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False), DecimalComma] | None = Field(
        None, description="Seconds to wait for a server's reply before asking again. Default: 300."
    )

    @property
    def are_counted(self) -> bool:
        """Whether each call must be admitted and its tokens counted."""
        return bool(self.requests_per_minute or self.total_tokens)


class Plan(Settings, Limits):
    """Many conversations. A plural key varies the setting that its singular would fix."""

    name: Id = Field("", max_length=100, description="The batch's name. Default: the file's name.")
    personas: _Cases | None = Field(
        None, description="Ids, files, cultures or tags. Default: `all`."
    )
    scenarios: _Cases | None = Field(
        None,
        description="Ids, files, kinds (`support`), risks (`direct`), cultures or tags. A "
        "list adds them up, and `{kind: support, risk: none}` asks for both at "
        "once. Default: `all`, or `support` with `keep`.",
    )
    generate: Annotated[Recipe, _OrItsName] | None = Field(
        None,
        description="New people to write as they are needed, or the name of a set. They take the "
        "place of the library, unless `personas` or `scenarios` is given too.",
    )
    supporters: _Names | None = Field(
        None, description="Supporters to compare. Each meets the same cases and seeds."
    )
    arms: list[Arm] | None = Field(
        None,
        min_length=1,
        max_length=_MOST_ARMS,
        description="What to compare on the same cases and seeds. Default: the supporters.",
    )
    factors: dict[Factor, _Levels] = Field(
        {},
        description="Settings to vary, each with its levels, such as `{turns: [4, 8]}`. Every "
        "combination is played.",
    )
    styles: _Styles | None = Field(
        None,
        description="The seeker's styles to try, as `[default, directness=5]` or as "
        "`{directness: [1, 5]}`.",
    )
    supporter_styles: _Styles | None = Field(
        None, description="The supporter's styles to try, written like `styles`."
    )
    languages: Annotated[list[Language], Field(min_length=1), _Several] | None = Field(
        None, description="The languages to talk in. Default: each scenario's own."
    )
    count: int | None = Field(
        None,
        ge=1,
        le=10**9,
        description="How many conversations to play over all arms, so make it a multiple of "
        "their number. Default: each combination once. Beyond that they repeat "
        "with new seeds.",
    )
    keep: int | None = Field(
        None,
        ge=1,
        le=10**9,
        description="Play until this many pass the default training export. `count` is then the "
        "most to play, and `scenarios` are `support` by default.",
    )
    quotas: dict[str, int] | Annotated[Literal["equal"], AnyCase] | None = Field(
        None,
        description="How many to keep of each culture, such as `{German: 100}`, or `equal`. "
        "Cultures with no quota make up the rest.",
    )
    candidates: Annotated[
        Candidates | None,
        BeforeValidator(comma_separated, json_schema_input_type=Candidates | list[str] | str),
    ] = Field(
        None,
        description="Other replies to write at each turn for preference pairs, such as "
        "`[faults, baseline]`. The seeker never hears them.",
    )

    @field_validator("quotas", mode="before")
    @classmethod
    def _whole_quotas(cls, given: object) -> object:
        is_equal = isinstance(given, str) and given.strip().lower() == "equal"
        numbers = map(str, given.values()) if isinstance(given, Mapping) else [""]
        if not (is_equal or all(each.strip().isdecimal() and int(each) for each in numbers)):
            raise ValueError("write `equal`, or give each culture a number: {German: 50}.")
        return given

    @model_validator(mode="before")
    @classmethod
    def _lists_are_factors(cls, given: object) -> object:
        if not (isinstance(given, dict) and isinstance(given.get("factors", {}), Mapping)):
            return given
        listed = {key: given[key] for key in get_args(Factor) if isinstance(given.get(key), list)}
        if twice := sorted(listed.keys() & given.get("factors", {}).keys()):
            raise ValueError(f"'{twice[0]}' has levels in two places. Keep one.")
        rest = {key: value for key, value in given.items() if key not in listed}
        return rest | {"factors": {**given.get("factors", {}), **listed}} if listed else given

    @model_validator(mode="after")
    def _one_design(self) -> Self:
        if self.arms and self.supporters:
            raise ValueError("it has `arms` and `supporters`. Give each supporter an arm.")
        if math.prod(map(len, self.factors.values())) > _MOST_LEVELS_CROSSED:
            raise ValueError(f"its factors cross in over {_MOST_LEVELS_CROSSED} ways. Drop some.")
        return self

    def given(self, part: type[Strict]) -> dict[str, Any]:
        """What the plan itself says of the keys of `Settings` or `Limits`."""
        return {name: getattr(self, name) for name in self.model_fields_set & {*part.model_fields}}


def read_plan(path: Path) -> Plan:
    return read_yaml(path, Plan, name=id_from_name(path))


def plan_from(keys: Mapping[str, Any]) -> Plan:
    try:
        return Plan.model_validate({key: each for key, each in keys.items() if each is not None})
    except ValidationError as error:
        raise InputError(" ".join(mend for _, mend in complaints(error, Plan))) from error
