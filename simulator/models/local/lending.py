"""Let child processes use this process's engine, so that the weights are loaded once."""

import os
import secrets
import threading
from multiprocessing.managers import BaseManager
from pathlib import Path
from typing import Any

from simulator.base.errors import ModelAccessError
from simulator.models.local.engine import Engine, shared_engine
from simulator.schema.events import Listener, Progress, ignore

_OWNER = "ATTUNE_ENGINE_OWNER"
_HOST = "127.0.0.1"


class _Loan:
    """Lives in the owner, whose one table of slots serves every borrower."""

    def __init__(self, weights: Path) -> None:
        self._engine = shared_engine(weights, ignore)

    def address(self) -> tuple[str, str]:
        return self._engine.url, self._engine.key

    def begin(self, key: str) -> bool:
        return self._engine.slots.begin(key)

    def enter(self, slot: int, key: str) -> str | None:
        return self._engine.slots.enter(slot, key)

    def slot_for(self, key: str) -> int:
        return self._engine.slots.slot_for(key)


class _Lender(BaseManager):
    loan: Any


_Lender.register("loan", _Loan)


def lend_engines() -> None:
    """From now on, to every process that this one starts. An engine starts on its first loan."""
    key = secrets.token_hex(32)
    server: Any = _Lender((_HOST, 0), key.encode()).get_server()
    server.stop_event = threading.Event()
    threading.Thread(target=server.accepter, daemon=True).start()
    os.environ[_OWNER] = f"{server.address[1]} {key}"


def engine_for(weights: Path, listener: Listener) -> Engine:
    """The owner's engine where there is an owner, and otherwise this process's own."""
    if _OWNER not in os.environ:
        return shared_engine(weights, listener)
    port, key = os.environ[_OWNER].split()
    lender = _Lender((_HOST, int(port)), key.encode())
    listener(Progress("Loading the model"))
    try:
        lender.connect()
        loan = lender.loan(weights.absolute())
    except Exception as error:
        cause = str(error).strip("-\n").rsplit("\n", 1)[-1]
        raise ModelAccessError(f"`attune serve` could not lend its model: {cause}") from error
    listener(Progress("Loading the model", finished=True))
    url, engine_key = loan.address()
    return Engine(weights, url, engine_key, slots=loan)
