"""Conversations that are played together keep to one slot each, and their speakers take turns.

llama.cpp writes for several slots in one pass only where they are neighbours, which the busy ones
seldom are if each speaker has a slot. The prompts of the speakers who wait are set aside on disk.
"""

import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path

import httpx

from simulator.models.local.saved_prompts import WAITING, act_on_slot, states_folder
from simulator.models.local.slots import SLOTS

_ABANDONED_AFTER_SECONDS = 3600

_users = [0] * SLOTS
_choosing = threading.Lock()
current_lane: ContextVar["Lane | None"] = ContextVar("lane", default=None)


@dataclass
class Lane:
    slot: int
    # Where each of its speakers' prompts waits, by cache key.
    files: dict[str, Path] = field(default_factory=dict)

    async def hand_over(self, client: httpx.AsyncClient, last: str | None, key: str) -> None:
        """Give the slot from the `last` speaker to `key`. A failure only costs time."""
        own = self.files.setdefault(key, states_folder() / f"{secrets.token_hex(8)}{WAITING}")
        if last == key:
            return
        # Any other words there may be a person's, and those are not written to the cache.
        if last in self.files:
            saved = await act_on_slot(client, self.slot, "save", self.files[last])
            if not saved.is_success:
                _remove(self.files[last])
        if own.exists():
            await act_on_slot(client, self.slot, "restore", own)
            _remove(own)
        else:
            await act_on_slot(client, self.slot, "erase", own)


@contextmanager
def own_lane() -> Iterator[None]:
    """Within this, every call to the embedded engine goes to one slot, the least used."""
    with _choosing:
        lane = Lane(_users.index(min(_users)))
        _users[lane.slot] += 1
    token = current_lane.set(lane)
    try:
        yield
    finally:
        with _choosing:
            _users[lane.slot] -= 1
        current_lane.reset(token)
        for file in lane.files.values():
            _remove(file)


def remove_abandoned() -> None:
    """What a process that was killed left waiting."""
    for file in states_folder().glob(f"*{WAITING}"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                file.unlink()


def _remove(file: Path) -> None:
    with suppress(OSError):
        file.unlink()
