"""The engine's state after a prompt that recurs, kept on disk so that later runs start sooner."""

import secrets
from contextlib import suppress
from pathlib import Path

import httpx

from simulator.base.versions import fingerprint
from simulator.files.workspace import cache_folder

# Each is about 20 MB with the default model.
_MOST_KEPT = 12
# Ends the name of a state that is set aside only for a turn.
WAITING = ".waiting"


def states_folder() -> Path:
    return cache_folder() / "openings"


async def load_prompt(client: httpx.AsyncClient, weights: Path, slot: int, prompt: str) -> int:
    """Put `prompt` in the slot, and return the tokens read for it. A failure only costs time."""
    read = 0
    with suppress(OSError):
        made = weights.stat()
        state = states_folder() / fingerprint(f"{weights}{made.st_size}{made.st_mtime_ns}{prompt}")
        if state.exists() and (await act_on_slot(client, slot, "restore", state)).is_success:
            state.touch()
            return read
        # Read whole: building on what the slot held rounds differently, and changes a seed's words.
        body = {"prompt": prompt, "id_slot": slot, "cache_prompt": False, "n_predict": 0}
        response = await client.post("/completion", json=body)
        if response.is_success:
            read = response.json()["timings"]["prompt_n"]
            await _save(client, slot, state, read)
    return read


async def _save(client: httpx.AsyncClient, slot: int, state: Path, tokens: int) -> None:
    partial = state.with_suffix(f".{secrets.token_hex(4)}")
    try:
        response = await act_on_slot(client, slot, "save", partial)
        # With another length, a conversation has taken the slot, and its words must not be kept.
        if response.is_success and response.json()["n_saved"] == tokens:
            partial.replace(state)
    finally:
        partial.unlink(missing_ok=True)
    kept = [each for each in state.parent.iterdir() if each.suffix != WAITING]
    for old in sorted(kept, key=lambda each: each.stat().st_mtime)[:-_MOST_KEPT]:
        old.unlink()


async def act_on_slot(
    client: httpx.AsyncClient, slot: int, action: str, file: Path
) -> httpx.Response:
    return await client.post(f"/slots/{slot}?action={action}", json={"filename": file.name})
