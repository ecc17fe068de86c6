"""llama.cpp's server, run inside this process so that it cannot outlive it."""

import atexit
import os
import secrets
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from simulator.base.errors import ModelAccessError
from simulator.models.hardware import engine_gpus, thread_count
from simulator.models.local.lanes import remove_abandoned
from simulator.models.local.saved_prompts import states_folder
from simulator.models.local.slots import SLOTS, Slots, lock_file
from simulator.models.profiles import profile_for
from simulator.schema.events import Listener, Progress

SLOT_TOKENS = 4096
# Holds prompts that lost their slot, as when two conversations take turns.
_SPARE_PROMPTS_MIB = 384
# A call that is cancelled, or another that is waiting, waits for the end of a batch.
_CPU_BATCH_TOKENS = 64

_running: dict[Path, "Engine"] = {}
_starting = threading.Lock()
# A server stops when its one reference goes. One that still computes at exit crashes the process.
_servers: list[Any] = []
atexit.register(_servers.clear)


@dataclass(frozen=True)
class Engine:
    weights: Path
    url: str
    key: str
    slots: Slots


def shared_engine(weights: Path, listener: Listener) -> Engine:
    """The one engine for these weights in the process."""
    with _starting:
        if weights not in _running:
            listener(Progress("Loading the model"))
            _running[weights] = _start(weights)
            listener(Progress("Loading the model", finished=True))
        return _running[weights]


def _tune_for_cpu(settings: Any) -> None:
    import xllamacpp

    # The weights are repacked as they load, so a mapped file would hold them a second time.
    settings.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    # On a CPU, flash attention slows down more as a conversation grows.
    settings.flash_attn_type = xllamacpp.llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    # Fitting layers to a GPU's memory starts with a trial load of the model.
    settings.fit_params = False
    settings.n_batch = settings.n_ubatch = _CPU_BATCH_TOKENS


def _start(weights: Path) -> Engine:
    import xllamacpp

    key = secrets.token_urlsafe(32)
    settings = xllamacpp.CommonParams()
    settings.model.path = str(weights)
    settings.n_parallel = SLOTS
    settings.n_ctx = SLOTS * SLOT_TOKENS
    settings.cpuparams.n_threads = settings.cpuparams_batch.n_threads = thread_count()
    settings.cache_ram_mib = _SPARE_PROMPTS_MIB
    settings.cache_idle_slots = False
    if not engine_gpus():
        _tune_for_cpu(settings)
    if profile_for(weights.name).packs_cached_keys:
        settings.cache_type_k = xllamacpp.ggml_type.GGML_TYPE_Q8_0
    with suppress(OSError):
        states_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        settings.slot_save_path = f"{states_folder()}{os.sep}"
        remove_abandoned()
    settings.warmup = False
    settings.verbosity = 0
    # Transcripts are sensitive: loopback, a key, and nothing for a browser to reach.
    settings.hostnames = ["127.0.0.1"]
    settings.api_keys = [key]
    settings.ui = False
    settings.endpoint_slots = False
    settings.cors_origins = "http://attune.invalid"
    settings.cors_credentials = False
    settings.offline = True
    try:
        server = xllamacpp.Server(settings)
    except RuntimeError as error:
        raise ModelAccessError(
            f"Cannot load {weights}: it is damaged, is no GGUF chat model, or does not fit in "
            "memory. If Attune made the file, delete it and run again."
        ) from error
    _servers.append(server)
    for slot in range(SLOTS):
        atexit.register(lock_file(key, slot).unlink, missing_ok=True)
    return Engine(weights, server.listening_address, key, Slots(SLOTS))
