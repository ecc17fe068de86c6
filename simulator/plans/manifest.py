"""A plan with its names looked up. It is stored with the batch, so edits to files change none."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel

from simulator.base.errors import InputError
from simulator.cases.candidacy import Candidacy
from simulator.cases.criteria import chosen_criteria
from simulator.cases.library import Library
from simulator.cases.persona import Persona
from simulator.cases.scenario import Scenario
from simulator.cases.strategy import Strategy, strategies
from simulator.files.text import folded
from simulator.files.workspace import Workspace
from simulator.files.yaml_file import outline
from simulator.generation.recipe import Recipe
from simulator.models.local.slots import SLOTS
from simulator.models.spec import check_spec
from simulator.plans.arms import Arm
from simulator.plans.choosing import chosen, persona_traits, scenario_traits
from simulator.plans.generating import drawn_cultures, recipe_for
from simulator.plans.plan import ALL, Limits, Plan, PlanError, Wanted, read_plan
from simulator.plans.quotas import quotas_for
from simulator.plans.seating import candidacy_of, checked_factors, seated_arms, supporters_named
from simulator.schema.crisis import Country, own_lines
from simulator.schema.criterion import Criterion
from simulator.schema.settings import (
    Level,
    ModelChoice,
    Role,
    Settings,
    read_settings,
)
from simulator.schema.style import Style
from simulator.speech.wording import load_wording

Value = TypeVar("Value")
_IN_FLIGHT = 8
_VARIED = {"persona", "scenario", "supporter", "style", "supporter_style", "language"}


class Manifest(BaseModel):
    name: str
    personas: dict[str, Persona]
    scenarios: dict[str, Scenario]
    # Its cases are files of their own, since there may be a great many.
    generate: Recipe | None = None
    # None where a function has the seat.
    supporters: dict[str, Strategy | None]
    # As the plan gave them, each with its key in `supporters`.
    named_arms: list[Arm] = []
    # The levels of each setting that is varied.
    factors: dict[str, list[Level]] = {}
    criteria: list[Criterion] = []
    own_lines: dict[str, Country] = {}
    # The keys that said `all`.
    open_ended: list[str] = []
    # How the plan asked for its cases, so that `support` can keep its first meaning.
    asked_for: dict[str, list[str | Wanted]] = {}
    styles: list[Style]
    supporter_styles: list[Style]
    # None stands for each scenario's own.
    languages: list[str | None]
    # As the plan gave it.
    count: int | None
    # The kept conversations that it wants, by culture. With these, `count` is the most to play.
    quotas: dict[str, int] = {}
    candidacy: Candidacy | None = None
    # What all the conversations share. Its seed is the one that theirs come from.
    settings: Settings
    limits: Limits = Limits()
    # Its models and supporters are then a stranger's choice, and are never called.
    from_bundle: bool = False

    def scenarios_for(self, persona: Persona) -> list[str]:
        return [name for name, scenario in self.scenarios.items() if scenario.fits(persona)]

    @property
    def arms(self) -> dict[str, Arm]:
        """By name, in the plan's order. Where it names none, each supporter is one."""
        arms = self.named_arms or [Arm(name=name, supporter=name) for name in self.supporters]
        return {arm.name: arm for arm in arms}

    @property
    def cells(self) -> list[dict[str, Level]]:
        """Every way to give each factor a level."""
        crossed = product(*self.factors.values())
        return [dict(zip(self.factors, levels, strict=True)) for levels in crossed]

    @property
    def generated(self) -> int:
        return (self.generate.count or 0) if self.generate else 0

    @property
    def total(self) -> int:
        """Under quotas, the fewest that could fill them."""
        if self.quotas or self.count:
            return sum(self.quotas.values()) or self.count or 0
        pairs = sum(len(self.scenarios_for(persona)) for persona in self.personas.values())
        pairs += self.generated
        variants = len(self.styles) * len(self.supporter_styles) * len(self.languages)
        return pairs * variants * len(self.cells) * len(self.arms)

    def strategy_of(self, arm: Arm) -> Strategy | None:
        assert arm.supporter
        return self.supporters[arm.supporter]

    def models_of(self, arm: Arm) -> dict[Role, ModelChoice]:
        """Of the roles that call one."""
        roles: list[Role] = ["seeker"]
        if self.strategy_of(arm):
            roles.append("supporter")
        if self.settings.judge in ("llm", "panel"):
            roles.append("judge")
        settings = arm.over(self.settings)
        return {role: settings.model_for(role) for role in roles}

    @property
    def uses_embedded_model(self) -> bool:
        models = (each for arm in self.arms.values() for each in self.models_of(arm).values())
        rivals = (each.model for each in (self.candidacy.rivals if self.candidacy else []))
        return any(each and each.spec.partition(":")[0] == "local" for each in (*models, *rivals))

    def in_flight(self, processes: int) -> int:
        """How many conversations to play at once, over all the processes."""
        asked = self.limits.concurrency
        if not self.uses_embedded_model:
            return asked or _IN_FLIGHT * processes
        return min(asked or SLOTS * processes, SLOTS * processes)


def manifest_in(path: Path, options: Mapping[str, Any], workspace: Workspace) -> Manifest:
    try:
        return look_up(read_plan(path), options, workspace, path.parent)
    except PlanError as error:
        lines = outline(path)
        places = [(error.key, error.part), (error.part,), (error.key,), (error.key.rstrip("s"),)]
        line = next((at for place in places for known, at in lines.items() if known == place), None)
        raise InputError(f"{path}:{line}: {error}" if line else str(error)) from error


def look_up(plan: Plan, options: Mapping[str, Any], workspace: Workspace, folder: Path) -> Manifest:
    """`options` go over the plan's settings, and those over the user's. Files lie in `folder`."""
    if not plan.name:
        raise PlanError("name", "The plan has no 'name'. Add one.")
    if varied := sorted({*_VARIED, *plan.factors} & options.keys()):
        raise InputError(f"Give '{varied[0]}' in the plan, not beside it.")
    # Arms are there to be measured, so the judge does not choose the replies that it scores.
    usual = {"regenerations": 0} if plan.arms else {}
    settings = read_settings(workspace.config).updated(usual, plan.given(Settings), options)
    library, shelf = Library(workspace), strategies(workspace)
    usual_scenarios = Wanted(kind=["support"]) if plan.keep or plan.quotas else ALL
    cases: dict[str, list[str | Wanted]] = {
        "personas": plan.personas or [plan.persona or ALL],
        "scenarios": plan.scenarios or [plan.scenario or usual_scenarios],
    }
    if plan.generate and not (plan.personas or plan.persona or plan.scenarios or plan.scenario):
        cases = {"personas": [], "scenarios": []}
    names = [] if plan.arms else plan.supporters or [settings.supporter]
    arms, supporters = seated_arms(plan, settings, shelf, folder)
    personas = chosen(library.personas, cases["personas"], folder, persona_traits)
    traits = partial(scenario_traits, personas=library.personas.items | personas)
    shared = settings.model_dump(exclude={*_VARIED, "supporter_arm"}, exclude_defaults=True)
    named: dict[str, Sequence[object]] = {**cases, "supporters": names}
    manifest = Manifest(
        name=plan.name,
        personas=personas,
        scenarios=chosen(library.scenarios, cases["scenarios"], folder, traits),
        supporters=supporters or supporters_named(names, shelf, folder),
        named_arms=arms,
        factors=checked_factors({str(name): each for name, each in plan.factors.items()}),
        criteria=_criteria(settings, workspace, folder),
        own_lines=own_lines(workspace),
        open_ended=[key for key, each in named.items() if ALL in map(folded, map(str, each))],
        asked_for=cases,
        styles=_styles(settings.style, plan.styles),
        supporter_styles=_styles(settings.supporter_style, plan.supporter_styles),
        languages=_distinct(plan.languages or [settings.language], str),
        count=plan.count,
        candidacy=candidacy_of(plan, settings, shelf, folder),
        settings=Settings.model_validate(shared | {"seed": settings.seed or 0}),
        limits=Limits(**plan.given(Limits)),
    )
    if plan.generate:
        manifest.generate = recipe_for(
            plan, settings.seed or 0, len(manifest.arms), workspace, folder
        )
    _check(manifest, workspace)
    manifest.quotas = _quotas(plan, manifest, workspace)
    return manifest


def _quotas(plan: Plan, manifest: Manifest, workspace: Workspace) -> dict[str, int]:
    if not (plan.keep or plan.quotas):
        return {}
    if manifest.settings.judge == "none":
        raise PlanError("judge", "No unjudged conversation is kept. Choose a judge, such as fast.")
    cultures = {each.culture for each in manifest.personas.values() if manifest.scenarios_for(each)}
    cultures |= drawn_cultures(manifest.generate, workspace)[0]
    quotas = quotas_for(plan.keep, plan.quotas, cultures)
    if plan.count and plan.count < sum(quotas.values()):
        raise PlanError("count", "`count` is less than is to be kept. Raise or remove it.")
    return quotas


def _criteria(settings: Settings, workspace: Workspace, folder: Path) -> list[Criterion]:
    if settings.judge == "none":
        return []
    try:
        return chosen_criteria(settings.criteria, workspace, folder)
    except InputError as error:
        raise PlanError("criteria", str(error)) from error


def _styles(base: Style, varied: Sequence[Style] | None) -> list[Style]:
    styles = (dict(sorted((base | each).items())) for each in varied or [{}])
    return _distinct(styles, repr)


def _distinct(values: Iterable[Value], key: Callable[[Value], Hashable]) -> list[Value]:
    return list({key(each): each for each in values}.values())


def _check(manifest: Manifest, workspace: Workspace) -> None:
    if manifest.scenarios and not any(map(manifest.scenarios_for, manifest.personas.values())):
        scenario = next(iter(manifest.scenarios.values()))
        raise PlanError(
            "scenarios",
            f"No scenario fits any of the personas. '{scenario.id}' is for: "
            f"{', '.join(scenario.personas)}. Add one of them, or write `personas: all`.",
        )
    settings = manifest.settings
    try:
        load_wording(settings.instruction_language, "en", workspace)
    except InputError as error:
        raise PlanError("instruction_language", str(error)) from error
    for at, arm in enumerate(manifest.arms.values()):
        try:
            for choice in manifest.models_of(arm).values():
                check_spec(choice.spec, choice.base_url)
        except InputError as error:
            if not (arm.model or arm.base_url):
                raise PlanError("model", str(error)) from error
            said = str(error) if arm.model else "Give it a model too, such as openai:NAME."
            raise PlanError("arms", f"The arm '{arm.name}': {said}", at) from error
    for cell in manifest.cells:
        try:
            settings.updated(cell)
        except InputError as error:
            raise PlanError("factors", str(error)) from error
