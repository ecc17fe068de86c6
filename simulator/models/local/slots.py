"""Which of the engine's slots holds which prompt."""

import asyncio
import tempfile
import threading
from collections import OrderedDict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from simulator.base.versions import fingerprint

SLOTS = 4
_SECONDS_BETWEEN_TRIES = 0.02


class Slots:
    """A key keeps its slot, and so its cached prompt, until it is the least recently used."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._held: OrderedDict[str, int] = OrderedDict()
        self._begun: set[str] = set()
        self._last_in: dict[int, str] = {}
        self._lock = threading.Lock()

    def begin(self, key: str) -> bool:
        """Note a use of the key, and say whether it is the first."""
        with self._lock:
            is_first = key not in self._begun
            self._begun.add(key)
            return is_first

    def enter(self, slot: int, key: str) -> str | None:
        """Note that the key is using the slot, and say which did so last."""
        with self._lock:
            last, self._last_in[slot] = self._last_in.get(slot), key
            return last

    def slot_for(self, key: str) -> int:
        with self._lock:
            if key not in self._held:
                full = len(self._held) == self._count
                self._held[key] = self._held.popitem(last=False)[1] if full else len(self._held)
            self._held.move_to_end(key)
            return self._held[key]


def lock_file(engine_key: str, slot: int) -> Path:
    return Path(tempfile.gettempdir()) / f"attune-{fingerprint(engine_key)}-{slot}.lock"


@asynccontextmanager
async def sole_use(engine_key: str, slot: int) -> AsyncIterator[None]:
    """Wait until no call of any process is using the slot.

    Asked for a busy slot, llama.cpp swaps a spare prompt into it at once, and the reply that is
    being written goes on from another conversation. The system frees a dead process's lock.
    """
    lock = FileLock(lock_file(engine_key, slot), mode=0o600, thread_local=False)
    while not lock.is_locked:
        with suppress(Timeout):
            lock.acquire(blocking=False)
        if not lock.is_locked:
            await asyncio.sleep(_SECONDS_BETWEEN_TRIES)
    try:
        yield
    finally:
        lock.release()
