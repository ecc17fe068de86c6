"""Play one of a batch's conversations. Every executor comes down to this."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Protocol

from attune._executors.openings import Opening
from graphs.playing import play
from simulator.authoring.story import Desks, Draft
from simulator.base.errors import AttuneError, ModelAccessError, StoreError
from simulator.cases.setup import Setup
from simulator.conversation.opening import begin_session, resume_session
from simulator.conversation.resources import Resources
from simulator.conversation.transcript import Recorder
from simulator.generation.outline import Outline
from simulator.models.limits import TokenLimitError
from simulator.models.local.lanes import own_lane
from simulator.schema.records import Record
from simulator.schema.settings import Level, ModelChoice
from simulator.supporter.chatbot import Chatbot, import_chatbot
from simulator.supporter.sources import Sources

# No conversation is at fault for these, and each of the others would meet them too.
_STOP_THE_BATCH = (ModelAccessError, StoreError, TokenLimitError)
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


@dataclass(frozen=True)
class Assignment:
    id: str
    batch: str
    setup: Setup
    # What is stored of it so far.
    record: Record | None
    arm: str
    factors: dict[str, Level]
    # What the seeker said first in another arm.
    opening: Opening | None


class WorkerLostError(AttuneError):
    """The conversation can go on elsewhere, from its stored turns."""


class Executor(Protocol):
    async def play(self, assignment: Assignment) -> None:
        """A conversation's own failure goes into its record. What is raised stops the batch."""

    async def draft(self, choice: ModelChoice, outline: Outline, seed: int) -> Draft:
        """Write the story of a generated case."""


@dataclass(frozen=True)
class LocalExecutor:
    recorder: Recorder
    resources: Resources
    # Of each supporter that is a function, as they were when this run began.
    sources: Mapping[str, Sources]
    _desks: Desks = field(default_factory=Desks, init=False)
    _chatbots: dict[str, Chatbot] = field(default_factory=dict, init=False)

    async def play(self, assignment: Assignment) -> None:
        with own_lane():
            await self._play(assignment)

    async def draft(self, choice: ModelChoice, outline: Outline, seed: int) -> Draft:
        with own_lane():
            return await self._desks.draft(self.resources, choice, outline, seed)

    async def _play(self, assignment: Assignment) -> None:
        name, setup, record = assignment.id, assignment.setup, assignment.record
        chatbot = None if setup.strategy else self._chatbot(setup.settings.supporter)
        if record is None:
            fields = {key: getattr(assignment, key) for key in ("batch", "arm", "factors")}
            session = await begin_session(
                name, setup, self.recorder, self.resources, chatbot, **fields
            )
        else:
            if chatbot and not any(turn.speaker == "supporter" for turn in record.turns):
                # A bot that never answered may have been mended since.
                record.versions.pop("supporter", None)
            session = await resume_session(record, setup, self.recorder, self.resources, chatbot)
        try:
            if assignment.opening and not session.record.turns:
                turn, prompt = assignment.opening
                session.transcript.add(turn, prompt)
                # The arm that wrote it saved the engine's state, so no other reads it again.
                await session.cast.voice.model.read_ahead(prompt, recurs=True)
            await play(session)
        except BaseException as error:
            if isinstance(error, Exception) and not isinstance(error, _STOP_THE_BATCH):
                session.note_break(error)
                return
            # If the store is what failed, the first error is the one to show.
            with suppress(StoreError):
                session.transcript.save()
            raise

    def _chatbot(self, name: str) -> Chatbot:
        """A user's file may load a model, so it is run once."""
        if name not in self._chatbots:
            self._chatbots[name] = import_chatbot(name, self.sources[name])
        return self._chatbots[name]


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """At Python's usual pace, the collector takes a tenth of a batch's processor time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, *usual[1:])
    try:
        yield
    finally:
        # A batch that began within another one finds that one's threshold, and leaves it be.
        if usual[0] != _OBJECTS_BETWEEN_COLLECTIONS:
            gc.set_threshold(*usual)
