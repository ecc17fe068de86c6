"""Ask whether the gains of cultural adaptation last over many turns."""

import asyncio
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attune._batches import batch
from attune._rejudging import rejudge
from simulator.adaptation.plan import JUDGE_SETTINGS, Design, design_of
from simulator.conversation.resources import Resources
from simulator.files.outputs import STUDY, check_replaceable, replacing, within
from simulator.files.workspace import Home, Workspace
from simulator.models.model import Meter
from simulator.plans.manifest import Manifest
from simulator.schema.events import Listener, Notice, ignore
from simulator.schema.settings import MODEL_SETTINGS, Settings
from simulator.store.batches import BatchTable
from simulator.store.store import Store

if TYPE_CHECKING:
    from simulator.adaptation.label_swap import Shift
    from simulator.adaptation.study import Study


async def study(
    plan: str | PathLike[str] = "pilot",
    out: str | PathLike[str] | None = None,
    *,
    play: bool = True,
    home: Home = None,
    on_event: Listener = ignore,
    **settings: Any,
) -> "Study":
    """Play what is left of a study, judge it, and write its page into the folder `out`.

    `plan` is "pilot", "twelve", "cultures", "bangla" or a file. `settings` go over its own. Another
    model gets a batch of its own; another judge scores the stored one again. Without `play`,
    only the conversations that have already finished are used.
    """
    from simulator.adaptation.study import write_study

    workspace = Workspace(home)
    design = design_of(str(plan), settings, workspace)
    asked = design.main.settings
    design = _with_first_judge(design, workspace)
    manifests = [design.main, *design.swaps().values()]
    folder = Path(out).expanduser() if out else workspace.reports / design.main.name
    check_replaceable(workspace, within(folder, STUDY))
    if play:
        await _play(manifests, workspace, on_event)
    judging = asked.model_dump(include={"judge", *MODEL_SETTINGS})
    for name in _stored(manifests, workspace):
        await rejudge(name, home=workspace.root, on_event=on_event, **judging)
    shifts = await _judge_under_labels(design, asked, workspace, on_event)
    if not out:
        workspace.make(folder)

    def write() -> "Study":
        with Store(workspace) as store, replacing(workspace, within(folder, STUDY)):
            return write_study(store, design, shifts, folder)

    return await asyncio.to_thread(write)


def _with_first_judge(design: Design, workspace: Workspace) -> Design:
    """A batch keeps the judge that it began with. The one asked for now scores it afterwards."""
    with Store(workspace) as store:
        table = BatchTable(store)
        first = table.get(design.main.name) if table.has_turns(design.main.name) else None
    now = design.main.settings
    if first is None or _judge_of(first.settings) == _judge_of(now):
        return design
    model = first.settings.model_for("judge")
    # An address that all roles share must not become the judge's own, which takes another key.
    shared = now.model_copy(update={"judge_model": model.spec, "judge_base_url": None})
    address = None if shared.model_for("judge") == model else model.base_url
    kept = dict(zip(JUDGE_SETTINGS, (first.settings.judge, model.spec, address), strict=True))
    main = design.main.model_copy(update={"settings": now.model_copy(update=kept)})
    return replace(design, main=main)


def _judge_of(settings: Settings) -> tuple[str, str]:
    return settings.judge, settings.model_for("judge").spec


async def _play(manifests: list[Manifest], workspace: Workspace, on_event: Listener) -> None:
    """A limit on tokens is for all the batches together."""
    limit, used = manifests[0].limits.total_tokens, 0
    for manifest in manifests:
        if limit and used >= limit:
            return
        left = limit and limit - used
        standing = await batch(manifest, home=workspace.root, on_event=on_event, total_tokens=left)
        used += standing.usage.prompt_tokens + standing.usage.completion_tokens
        problems = [f"{each.conversations} failed: {each.error}" for each in standing.failures]
        if standing.filtered:
            problems.append(f"A content filter blocked {standing.filtered} conversations.")
        for problem in filter(None, [*problems, standing.stopped]):
            on_event(Notice(problem))
        if standing.stopped:
            return


def _stored(manifests: list[Manifest], workspace: Workspace) -> list[str]:
    with Store(workspace) as store:
        return [each.name for each in manifests if BatchTable(store).has_turns(each.name)]


async def _judge_under_labels(
    design: Design, settings: Settings, workspace: Workspace, on_event: Listener
) -> list["Shift"]:
    from simulator.adaptation.label_swap import Scored, judge_shifts, sampled_exchanges
    from simulator.adaptation.study import finished
    from simulator.store.entries import Entries

    cultures = [*(each.culture for each in design.main.personas.values()), *design.swap_to]
    labels = sorted({culture.casefold(): culture for culture in cultures}.values())
    with Store(workspace) as store:
        exchanges = sampled_exchanges(finished(store, design.main.name), design.swap_exchanges)
        if not (exchanges and design.swap_to):
            return []
        async with Resources(workspace, on_event) as resources:
            judge = await resources.assessor(settings, (), "judge", Meter())
            stored = Entries(store.database, "adaptation", "label-swap", Scored)
            return await judge_shifts(exchanges, labels, judge, stored, on_event)
