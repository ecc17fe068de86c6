"""The long jobs that the app can start: what each asks for, and the lines that it ends with."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import attune
from attune.errors import InputError
from attune.events import Listener
from attune.settings import MODEL_SETTINGS, read_settings
from attune.workspace import Workspace
from tui.app.options import model_fields, named, settings_from
from tui.app.widgets.dialogs import Field

Job = Callable[[], Awaitable[Sequence[str]]]


@dataclass(frozen=True)
class Jobs:
    workspace: Workspace
    flags: dict[str, Any]
    listener: Listener

    def fields(self, kind: str, batch: str | None) -> list[Field]:
        if kind == "export":
            from attune.corpora import FORMATS

            return [
                Field("name", "Batch", batch or "all"),
                Field("format", "Format", "messages", choices=named(FORMATS)),
                Field("out", "Folder", "corpus"),
            ]
        own = {
            "plan": [Field("plan", "Plan file", hint="plan.yaml")],
            "study": [Field("plan", "Plan", "pilot", hint="twelve, cultures, bangla or a file")],
            "probe": [
                Field("kind", "Probe", "emotions", choices=named(("emotions", "survey", "styles"))),
                Field("file", "Items", hint="a file, or the built-in ones"),
            ],
        }
        return [*own[kind], *model_fields(read_settings(self.workspace.config).updated(self.flags))]

    def job(self, kind: str, values: dict[str, str]) -> Job:
        given = settings_from(values)
        for name in ("plan", "name", "out"):
            if name in values and name not in given:
                raise InputError(f"The {name} is empty. Fill it in.")
        if kind == "plan":
            # A fault in the file shows while its name can still be mended.
            attune.estimate(**self._arguments(given))
        calls = {
            "plan": self.batch,
            "study": self.study,
            "probe": self.probe,
            "export": self.export,
        }
        call: Any = calls[kind]
        return partial(call, **given)

    async def batch(self, plan: str, **given: Any) -> list[str]:
        return await self._batch(plan, self._arguments(given))

    async def comparison(self, plan: str) -> list[str]:
        """Its plan already holds the flags that it has not overruled."""
        lines = await self._batch(plan, {"home": self.workspace.root, "on_event": self.listener})
        return [*filter(None, lines), f"Its plan is {plan}"]

    async def _batch(self, plan: str, arguments: dict[str, Any]) -> list[str]:
        done = await attune.aio.batch(plan, **arguments)
        counts = f"{done.completed:,} of {done.total:,} done, {done.failed:,} failed"
        causes = [f"{each.conversations} × {each.error}" for each in done.failures]
        return [f"{done.id}: {counts}, {done.filtered:,} filtered.", *causes, done.stopped or ""]

    async def study(self, plan: str, **given: Any) -> list[str]:
        done = await attune.aio.study(plan, **self._arguments(given))
        return [f"Wrote {done.path}", *done.lines]

    async def probe(self, kind: str, **given: Any) -> list[str]:
        done = await attune.aio.probe(kind, **self._arguments(given))
        return [f"Wrote {done.page}", *done.summary, *done.warnings]

    async def export(self, **given: Any) -> list[str]:
        done = await attune.aio.export(home=self.workspace.root, on_event=self.listener, **given)
        return list(done.lines)

    def _arguments(self, given: dict[str, Any]) -> dict[str, Any]:
        models = {name: self.flags[name] for name in MODEL_SETTINGS if name in self.flags}
        common = {"home": self.workspace.root, "on_event": self.listener}
        return ({} if "model" in given else models) | given | common
