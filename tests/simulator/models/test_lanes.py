"""Conversations that share the real engine, on a small real model."""

import asyncio
import os
from uuid import uuid4

import pytest

from simulator.models.backend import Message
from simulator.models.local import lanes
from simulator.models.local.lanes import current_lane, own_lane
from simulator.models.local.saved_prompts import WAITING, states_folder
from simulator.models.local.slots import SLOTS
from simulator.models.model import Model
from simulator.models.spec import open_backend
from tests.support.cases import SMALL_MODEL


@pytest.fixture
def backend():
    return open_backend(f"local:{SMALL_MODEL}")


def prompt_of(name):
    return [Message("system", f"{name} is who you are. " * 8), Message("user", "Who are you?")]


async def test_speakers_who_take_turns_in_a_slot_read_nothing_twice(backend):
    async def converse():
        speakers = [Model(backend, uuid4().hex) for _ in range(3)]
        with own_lane():
            for _ in range(2):
                for each in speakers:
                    each.meter.take()
                    # All have one prompt, which the engine's own cache would keep only once.
                    await each.read_ahead(prompt_of("Ada"))
            lane = current_lane.get()
        read = [
            each.meter.usage.prompt_tokens - each.meter.usage.cached_tokens for each in speakers
        ]
        return lane, read

    played = await asyncio.gather(*(converse() for _ in range(SLOTS)))
    assert sorted(lane.slot for lane, _ in played) == list(range(SLOTS))
    assert [read for _, read in played] == [[1, 1, 1]] * SLOTS
    assert not any(file.exists() for lane, _ in played for file in lane.files.values())


async def test_a_prompt_that_waited_gives_the_same_words(backend):
    async def words(is_interrupted):
        speaker, other = Model(backend, uuid4().hex), Model(backend, uuid4().hex)
        with own_lane():
            await speaker.read_ahead(prompt_of("Ada"))
            if is_interrupted:
                await other.read_ahead(prompt_of("Zebulon"))
            return await speaker.write(prompt_of("Ada"), max_tokens=12, seed=3)

    assert await words(is_interrupted=True) == await words(is_interrupted=False)


async def test_words_from_outside_the_lane_are_never_written_to_disk(backend):
    async def outsiders():
        current_lane.set(None)
        for _ in range(SLOTS):
            await Model(backend, uuid4().hex).read_ahead(prompt_of("A trainee"))

    with own_lane():
        await Model(backend, uuid4().hex).read_ahead(prompt_of("Ada"))
        await asyncio.create_task(outsiders())
        await Model(backend, uuid4().hex).read_ahead(prompt_of("Bo"))
        assert [file.exists() for file in current_lane.get().files.values()] == [False, False]


def test_only_what_has_waited_long_is_cleared_away(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTUNE_CACHE", str(tmp_path))
    states_folder().mkdir()
    old, new, opening = (states_folder() / n for n in (f"a{WAITING}", f"b{WAITING}", "c"))
    for file in (old, new, opening):
        file.touch()
    for file in (old, opening):
        os.utime(file, (0, 0))
    lanes.remove_abandoned()
    assert set(states_folder().iterdir()) == {new, opening}
