"""Keep a batch's conversations in flight until none is left. The driver alone has the store."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeVar

from attune._executors.keeping import Keeper, sifting
from attune._executors.openings import Openings
from attune._executors.playing import (
    Assignment,
    Executor,
    LocalExecutor,
    WorkerLostError,
    collecting_seldom,
)
from attune._executors.supply import Supply
from attune._executors.tally import Tally
from simulator.base.errors import ModelError
from simulator.conversation.rejudging import Rejudging
from simulator.conversation.resources import Resources
from simulator.files.workspace import Workspace
from simulator.models.limits import Limiter, TokenLimitError
from simulator.plans.expansion import Job, endless_jobs, jobs
from simulator.plans.manifest import Manifest
from simulator.plans.standing import Batch
from simulator.schema.events import Listener, Notice
from simulator.store.batches import BatchTable
from simulator.store.store import Store
from simulator.supporter.sources import Sources

Item = TypeVar("Item")
_FAILURES_IN_A_ROW = 50
_LOSSES_WITHOUT_A_TURN = 3


@dataclass(frozen=True)
class Cluster:
    """With no address, Ray is started on this machine."""

    address: str | None
    workers: int | None


@dataclass
class Driver:
    workspace: Workspace
    store: Store
    manifest: Manifest
    sources: dict[str, Sources]
    listener: Listener
    cluster: Cluster | None = None
    retry_filtered: bool = False

    def __post_init__(self) -> None:
        self._table = BatchTable(self.store)
        self._before = self._table.standing(self.manifest)
        self._openings = Openings(self.store)
        self._tally = Tally(self.store, self._before, self.listener, self._openings.written)
        self._supply = Supply(self.manifest, self.workspace, self.store, self._tally.hear)
        self._stopped: str | None = None

    async def run(self) -> Batch:
        self._tally.tell()
        try:
            await self._mend_scores()
            await (self._fill_quotas() if self.manifest.quotas else self._play_the_rest())
        finally:
            self._supply.close()
            self._tally.tell(finished=True)
        return self._table.standing(self.manifest).model_copy(update={"stopped": self._stopped})

    async def _play_the_rest(self) -> None:
        before = self._before
        if left := before.remaining + before.failed + self.retry_filtered * before.filtered:
            async with self._executor() as (executor, in_flight):
                await in_parallel(
                    lambda job: self._play(job, executor), self._waiting(), min(left, in_flight)
                )

    async def _fill_quotas(self) -> None:
        async with sifting(self.workspace, self.manifest) as sift:
            keeper = Keeper(
                self.workspace, self.store, self.manifest, sift, self._waiting, self._tally
            )
            await keeper.count_stored()
            if keeper.lacking:
                async with self._executor() as (executor, in_flight):
                    play = partial(self._play, executor=executor)
                    await in_parallel(keeper.work, [play] * in_flight, in_flight)
            self._stopped = self._stopped or keeper.why_short

    async def _mend_scores(self) -> None:
        """Judge again what the judge's model failed on in an earlier run."""
        if not (names := self._table.with_judge_failures(self.manifest.name)):
            return
        settings, timeout = self.manifest.settings, self.manifest.limits.timeout
        async with Resources(self.workspace, self._tally.hear, self._limiter, timeout) as resources:
            rejudging = Rejudging(self.store, resources, settings)
            try:
                await in_parallel(rejudging.judge, map(self.store.load, names), self._in_flight(1))
            except TokenLimitError as limit:
                self._stopped = str(limit)

    @cached_property
    def _limiter(self) -> Limiter | None:
        limits, used = self.manifest.limits, self._before.usage
        spent = used.prompt_tokens + used.completion_tokens
        if not limits.are_counted:
            return None
        return Limiter(limits.requests_per_minute, limits.total_tokens, spent)

    @asynccontextmanager
    async def _executor(self) -> AsyncIterator[tuple[Executor, int]]:
        limits, limiter, tally = self.manifest.limits, self._limiter, self._tally
        if self.cluster is None:
            async with Resources(self.workspace, tally.hear, limiter, limits.timeout) as resources:
                with collecting_seldom():
                    yield LocalExecutor(tally, resources, self.sources), self._in_flight(1)
            return

        from attune._executors.cluster import ray_executor

        async with ray_executor(
            self.cluster.address,
            self.cluster.workers,
            self.manifest,
            self.workspace,
            self.sources,
            tally,
            limiter,
        ) as executor:
            yield executor, self._in_flight(executor.size)

    def _in_flight(self, processes: int) -> int:
        allowed = self.manifest.in_flight(processes)
        if allowed < (self.manifest.limits.concurrency or 0):
            self.listener(
                Notice(
                    f"Playing {allowed} at a time, which is the most that the embedded model can. "
                    "For more, serve the model and use --model openai:NAME --base-url URL."
                )
            )
        return allowed

    def _waiting(self) -> Iterator[Job]:
        again = {None, "error", "content_filter"} if self.retry_filtered else {None, "error"}
        for job in (endless_jobs if self.manifest.quotas else jobs)(self.manifest):
            if self._stopped:
                return
            ending = self._table.ending(job.id)
            if ending is None or ending.reason in again:
                yield job

    async def _play(self, job: Job, executor: Executor) -> None:
        try:
            await self._play_somewhere(job, executor)
        except TokenLimitError as limit:
            # Calls in flight are paid for, so the others are left to store them and stop.
            self._stopped = str(limit)
        # Those that failed before come first in a later run, and must not stop it again.
        if self._tally.failures_in_a_row >= _FAILURES_IN_A_ROW + self._before.failed:
            raise ModelError(
                f"{self._tally.failures_in_a_row} conversations in a row failed, so the batch "
                f"stopped. The last said: {self._tally.last_error}"
            )

    async def _play_somewhere(self, job: Job, executor: Executor) -> None:
        losses_at: list[int] = []
        while True:
            record = self.store.load(job.id) if self._table.ending(job.id) else None
            if not (setup := await self._supply.setup(job, record, executor)):
                return None
            self._tally.take_up(job.id, record)
            losses_at.append(len(record.turns) if record else 0)
            try:
                async with self._openings.shared(job) as opening:
                    given = (self.manifest.name, setup, record, job.arm, job.factors, opening)
                    return await executor.play(Assignment(job.id, *given))
            except WorkerLostError:
                if not self._tally.is_playing(job.id):
                    return None
                if losses_at.count(losses_at[-1]) >= _LOSSES_WITHOUT_A_TURN:
                    raise


async def in_parallel(
    work: Callable[[Item], Awaitable[None]], items: Iterable[Item], at_once: int
) -> None:
    """Items are drawn only as they are needed. The first error stops the rest and is raised."""
    waiting = iter(items)

    async def take_turns() -> None:
        for item in waiting:
            await work(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(take_turns())
    except ExceptionGroup as errors:
        first = errors.exceptions[0]
        raise first from first.__cause__
