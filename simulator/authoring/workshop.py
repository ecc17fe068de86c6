"""Write the cases of a set as they are needed, and keep each as soon as it passes."""

import asyncio
import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from pydantic import BaseModel

from simulator.authoring.assembly import as_yaml, persona_of, scenario_of
from simulator.authoring.ledger import Entry, Ledger
from simulator.authoring.methods import names_a_method
from simulator.authoring.story import Draft, Drafter
from simulator.authoring.vetting import Rejection
from simulator.base.errors import InputError, ModelError
from simulator.files.workspace import Workspace
from simulator.generation.outline import Caster, Outline
from simulator.generation.recipe import Recipe
from simulator.generation.sets import CaseSet
from simulator.schema.events import Listener, Notice
from simulator.schema.usage import Usage
from simulator.store.locks import sole_owner

_TRIES = 5
_REJECTIONS_IN_A_ROW = 25


class Generated(BaseModel):
    """A set of generated cases. The counts of drafts cover all its runs."""

    name: str
    folder: Path
    wanted: int
    # Each is a persona and a scenario, both with the id NAME-NUMBER.
    cases: int
    drafts: int
    passed: int
    # Drafts by the kind of their fault. One may have several.
    rejected: dict[str, int]
    usage: Usage


class Workshop:
    def __init__(self, recipe: Recipe, cases: CaseSet, ledger: Ledger, listener: Listener) -> None:
        self.cases = cases
        self._recipe = recipe
        self._ledger = ledger
        self._listener = listener
        self._caster = Caster(recipe, cases.workspace)
        self._writing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._in_a_row = 0
        self._check_situations()

    async def provide(self, number: int, drafter: Drafter) -> bool:
        """Whether the case is there, now or from before. If not, a later run tries again."""
        async with self._writing.setdefault(number, asyncio.Lock()):
            for _ in range(_TRIES):
                if self.cases.has(number) or await self._try(number, drafter):
                    return True
        return False

    def standing(self) -> Generated:
        wanted, ledger = self._recipe.count or 0, self._ledger
        return Generated(
            name=self.cases.name,
            folder=self.cases.folder,
            wanted=wanted,
            cases=sum(map(self.cases.has, range(1, wanted + 1))),
            drafts=ledger.drafts,
            passed=ledger.passed,
            rejected=dict(ledger.rejected.most_common()),
            usage=ledger.usage,
        )

    async def _try(self, number: int, drafter: Drafter) -> bool:
        made = self._ledger.drafts_of(number)
        outline = self._caster.outline(number, made)
        seed = random.Random(f"{self._recipe.seed}/{number}/{made}").getrandbits(30)
        draft = await drafter(outline, seed)
        rejections = draft.rejections or self._as_copy(number, draft)
        self._ledger.add(
            Entry(
                number=number,
                story={name: e for name, e in draft.story.items() if not names_a_method(e)},
                rejections=rejections,
                mended=draft.mended,
                model=draft.model,
                usage=draft.usage,
                situation=outline.situation.version if outline.situation else "",
            )
        )
        self._in_a_row = self._in_a_row + 1 if rejections else 0
        if not rejections:
            self._keep(number, outline, draft)
            return True
        self._listener(Notice(f"Rejected a draft of {self.cases.id_of(number)}, {rejections[0]}"))
        if self._in_a_row >= _REJECTIONS_IN_A_ROW:
            raise ModelError(
                f"{self._in_a_row} drafts in a row by {draft.model} were rejected. Try a larger "
                f"model, or a wider mix. The last was for {rejections[0]}"
            )
        return False

    def _as_copy(self, number: int, draft: Draft) -> list[Rejection]:
        found = self._ledger.original_of(number, draft.story)
        return (
            [Rejection("near copy", f"{found[1]} {self.cases.id_of(found[0])}.")] if found else []
        )

    def _keep(self, number: int, outline: Outline, draft: Draft) -> None:
        assert outline.person
        name = self.cases.id_of(number)
        remark = f"Drawn from tables, with a story by {draft.model}. Edit it freely."
        written = (
            persona_of(name, outline.person, outline, draft.story),
            scenario_of(name, outline, draft.story),
        )
        for path, case in zip(self.cases.files(number), written, strict=True):
            # A persona that is still there may have been edited.
            if not path.exists():
                self.cases.workspace.write(path, as_yaml(case, remark))

    def _check_situations(self) -> None:
        for situation in self._caster.situations:
            if names_a_method(situation.text):
                raise InputError(f"{situation.place}: this names a way of self-harm. Leave it out.")
        for number, version in self._ledger.situations():
            now = self._caster.situation(number)
            if now and now.version != version and self.cases.has(number):
                persona, scenario = self.cases.files(number)
                raise InputError(
                    f"{now.place}: {self.cases.id_of(number)} was written from another row than "
                    f"this. Undo the change, give the set a new name, or delete {persona} and "
                    f"{scenario} to have it written again."
                )


@contextmanager
def open_workshop(recipe: Recipe, workspace: Workspace, listener: Listener) -> Iterator[Workshop]:
    """`recipe` is a settled one."""
    cases = CaseSet(workspace, recipe.name)
    with (
        sole_owner(workspace, recipe.name, "set"),
        closing(Ledger(cases.drafts)) as ledger,
    ):
        workshop = Workshop(recipe, cases, ledger, listener)
        cases.keep_recipe(recipe)
        yield workshop
