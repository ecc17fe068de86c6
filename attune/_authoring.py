"""Draft one case file with a model, or generate a set of them."""

import secrets
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any, get_args

from attune._executors.driver import in_parallel
from simulator.authoring.assembly import as_yaml
from simulator.authoring.author import CaseKind, draft
from simulator.authoring.story import Desks
from simulator.authoring.workshop import Generated, open_workshop
from simulator.base.errors import InputError, unknown
from simulator.cases.library import Library
from simulator.conversation.resources import Resources
from simulator.files.workspace import Home, Workspace
from simulator.generation.recipe import Recipe, recipe_from
from simulator.generation.sets import settled
from simulator.models.local.slots import SLOTS
from simulator.models.model import Meter
from simulator.schema.events import Listener, Progress, ignore
from simulator.schema.settings import read_settings

_USUAL_COUNT = 10
_AT_ONCE = 8


async def author(
    kind: CaseKind,
    idea: str,
    *,
    out: str | PathLike[str] | None = None,
    home: Home = None,
    on_event: Listener = ignore,
    **settings: Any,
) -> Path:
    """Draft a persona or scenario from a sentence into `out`, or else into the workspace."""
    if kind not in get_args(CaseKind):
        raise unknown("kind of case", kind, get_args(CaseKind))
    if not idea.strip():
        raise InputError(f"Describe the {kind} in a sentence.")
    if out and (Path(out).exists() or not Path(out).parent.is_dir()):
        raise InputError(f"Cannot write {out}. Name a new file in a folder that exists.")
    workspace = Workspace(home)
    chosen = read_settings(workspace.config).updated(settings)
    async with Resources(workspace, on_event) as resources:
        model = await resources.model(chosen.model_for("seeker"), "author", Meter())
        seed = secrets.randbelow(2**30) if chosen.seed is None else chosen.seed % 2**30
        case = await draft(kind, idea, model, resources, seed)

    library = Library(workspace)
    shelf = library.personas if kind == "persona" else library.scenarios
    folder = workspace.personas if kind == "persona" else workspace.scenarios
    name, number = case.id, 1
    while case.id in shelf.items or (folder / f"{case.id}.yaml").exists():
        number += 1
        case.id = f"{name}-{number}"
    text = as_yaml(case, "A model's draft: read and edit it before use.", f"From: {idea}")
    if not out:
        return workspace.write(folder / f"{case.id}.yaml", text)
    try:
        # The file may have appeared while the model was writing.
        with Path(out).open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise InputError(f"Cannot write {out}: {error.strerror}. Name a new file.") from error
    return Path(out)


async def generate(
    name: str,
    *,
    situations: str | PathLike[str] | None = None,
    concurrency: int | None = None,
    home: Home = None,
    on_event: Listener = ignore,
    **keys: Any,
) -> Generated:
    """Write what is missing of a set of cases, each a persona and a scenario named NAME-NUMBER.

    `keys` are `count`, `seed`, the mixes `culture`, `age`, `problem`, `risk`, `style` and
    `language`, and settings such as `model`. A set remembers its mix. Each rejected draft is
    reported as a `Notice`.
    """
    if not name.strip():
        raise InputError("Give the set a name.")
    if concurrency is not None and concurrency < 1:
        raise InputError(f"{concurrency} at once can write nothing. Give 1 or more.")
    workspace = Workspace(home)
    asked = {key: keys.pop(key) for key in Recipe.model_fields if key in keys}
    asked |= {"name": name, "situations": str(situations) if situations else None}
    recipe = settled(recipe_from(asked), workspace)
    count = recipe.count = recipe.count or _USUAL_COUNT
    choice = read_settings(workspace.config).updated(keys).model_for("seeker")
    is_embedded = choice.spec.partition(":")[0] == "local"
    at_once = min(concurrency or _AT_ONCE, SLOTS if is_embedded else count)
    with open_workshop(recipe, workspace, on_event) as workshop:
        async with Resources(workspace, on_event) as resources:
            drafter, done = partial(Desks().draft, resources, choice), 0

            async def provide(number: int) -> None:
                nonlocal done
                await workshop.provide(number, drafter)
                done += 1
                on_event(Progress("Writing cases", done, count, finished=done == count))

            await in_parallel(provide, range(1, count + 1), at_once)
        return workshop.standing()
