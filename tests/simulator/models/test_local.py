"""The real engine, on a small real model that takes the same path as the default."""

import asyncio
import math
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import httpx
import pytest

from simulator.base.errors import ModelAccessError
from simulator.base.text import sentences
from simulator.models import hub
from simulator.models.backend import Form, Message, Request
from simulator.models.local import convert, saved_prompts, weights
from simulator.models.local.engine import shared_engine
from simulator.models.local.grammar import speech_grammar
from simulator.models.local.slots import SLOTS, Slots
from simulator.models.model import Model
from simulator.models.spec import open_backend
from simulator.schema.events import Progress, ignore
from tests.support.cases import SMALL_MODEL

PROMPT = [Message("system", "You are a tired student."), Message("user", "How was your day?")]


@pytest.fixture(scope="module")
def engine():
    return shared_engine(weights.fetch_weights(SMALL_MODEL, ignore), ignore)


@pytest.fixture(scope="module")
def checkpoint():
    files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
    return hub.download(SMALL_MODEL, files, ignore)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("ATTUNE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "models"


@pytest.fixture
def state(monkeypatch):
    """Where the next opening is saved. The name is new, as the engine's folder outlives a test."""
    path = saved_prompts.states_folder() / uuid4().hex
    monkeypatch.setattr(saved_prompts, "fingerprint", lambda text: path.name)
    yield path
    path.unlink(missing_ok=True)


def post(engine, path, **body):
    headers = {"Authorization": f"Bearer {engine.key}"}
    return httpx.post(
        engine.url + path, json=body, headers=headers, trust_env=False, timeout=120
    ).json()


def test_tokens_and_probabilities_match_transformers(engine, checkpoint):
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    text = "<|im_start|>user\nGrüße, 你好! Name 12 colours.<|im_end|>\n<|im_start|>assistant\n"
    tokens = AutoTokenizer.from_pretrained(checkpoint)(text).input_ids
    assert post(engine, "/tokenize", content=text)["tokens"] == tokens

    reference = AutoModelForCausalLM.from_pretrained(checkpoint, dtype=torch.float32)
    with torch.no_grad():
        expected = reference(torch.tensor([tokens])).logits[0, -1].softmax(-1)
    answer = post(engine, "/completion", prompt=tokens, n_predict=1, n_probs=10)
    for top in answer["completion_probabilities"][0]["top_logprobs"]:
        assert math.exp(top["logprob"]) == pytest.approx(expected[top["id"]].item(), abs=0.06)


async def test_speech_keeps_its_form_and_its_prompt_stays_cached(engine):
    model = Model(open_backend(f"local:{SMALL_MODEL}"), "test")
    text = await model.write(
        PROMPT, seed=1, form=Form(1, ends_with_question=False, openings=("I",))
    )
    assert text.startswith("I")
    assert text[-1] in ".!"
    assert len(sentences(text)) == 1
    first = model.meter.take()
    await model.write([*PROMPT, Message("assistant", text), Message("user", "Why?")], form=Form(1))
    assert model.meter.usage.cached_tokens >= first.prompt_tokens / first.calls


def test_a_sentence_cannot_run_on_past_the_next_opening(engine):
    grammar = speech_grammar(Form(2, openings=("So", "What")))
    tempting = [["...", 100.0]]
    answer = post(
        engine, "/completion", prompt="Well.", n_predict=12, grammar=grammar, logit_bias=tempting
    )
    assert answer["content"].startswith("So")
    assert "..." not in answer["content"]


def test_a_stale_opening_cannot_be_written_again(engine):
    prompt = "That sounds hard. That sounds hard. That sounds hard.\n" * 3

    def opening(form):
        asked = {"prompt": prompt, "n_predict": 4, "temperature": 0}
        return post(engine, "/completion", **asked, grammar=speech_grammar(form))["content"]

    assert opening(Form(1)).startswith("That sounds")
    assert not opening(Form(1, stale_openings=("that soun", "It’s so"))).startswith("That soun")


async def test_a_recurring_prompt_is_read_from_disk_and_gives_the_same_words(engine, state):
    backend = open_backend(f"local:{SMALL_MODEL}")

    async def speak():
        model = Model(backend, "test")
        await model.write([Message("user", "Something else.")], form=Form(1))
        model.meter.take()
        text = await model.write(PROMPT, seed=1, form=Form(1), recurs=True)
        return text, model.meter.usage.prompt_tokens - model.meter.usage.cached_tokens

    (first, read_first), (second, read_second) = await speak(), await speak()
    assert first == second
    assert read_second < read_first - 10
    state.write_bytes(state.read_bytes()[:1000])
    assert await speak() == (first, read_first)


async def test_a_call_that_wants_a_busy_slot_leaves_its_reply_alone(engine, monkeypatch):
    backend, has_begun = open_backend(f"local:{SMALL_MODEL}"), asyncio.Event()
    monkeypatch.setattr(Slots, "slot_for", lambda slots, key: 0)

    def ask(said, tokens, **options):
        return backend.complete(Request([Message("user", said * 6)], tokens, **options))

    story = "Tell a long story about a red tractor on a farm in Norway. "
    private = "My name is Zebulon and I keep bees. Repeat my name and hobby again and again. "
    await ask(story, 1)
    await ask(private, 5)
    first = asyncio.create_task(ask(story, 30, on_text=lambda text: has_begun.set()))
    await has_begun.wait()
    await ask(private, 1)
    assert not re.search("bee|Zebulon", (await first).text)


async def test_a_speaker_builds_on_its_own_prompt_and_on_no_other_speakers(engine):
    backend = open_backend(f"local:{SMALL_MODEL}")

    async def cached_tokens(key):
        model = Model(backend, key)
        await model.read_ahead(PROMPT)
        return model.meter.usage.cached_tokens

    # One more than there are slots, so that the last takes a slot that holds the same prompt.
    keys = [uuid4().hex for _ in range(SLOTS + 1)]
    assert [await cached_tokens(key) for key in keys] == [0] * len(keys)
    assert await cached_tokens(keys[-1]) > 0


async def test_weighing_reads_token_probabilities(engine):
    model = Model(open_backend(f"local:{SMALL_MODEL}"), "test")
    weighing = await model.weigh([Message("user", "Is snow cold? Say Yes or No.")], ("yes", "no"))
    assert weighing.method == "probabilities"
    assert 0.5 < weighing.probabilities["yes"] < 1


def test_the_engine_is_closed_to_others(engine):
    assert engine.url.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=engine.url, trust_env=False) as client:
        refused = client.post(
            "/completion", json={"prompt": "Hi"}, headers={"Origin": "http://a.test"}
        )
        assert refused.status_code == 401
        assert refused.headers.get("access-control-allow-origin") not in ("*", "http://a.test")
        assert client.get("/slots", headers={"Authorization": f"Bearer {engine.key}"}).is_error
        assert client.get("/").is_error


def test_weights_on_disk_need_no_hub(engine, monkeypatch):
    monkeypatch.setattr(hub, "list_files", None)
    monkeypatch.setattr(hub, "download", None)
    assert weights.fetch_weights(SMALL_MODEL, ignore).is_file()


def test_an_interrupted_conversion_leaves_no_model_and_is_done_again(checkpoint, empty_cache):
    def interrupt(event):
        if isinstance(event, Progress) and event.done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        weights.fetch_weights(str(checkpoint), interrupt)
    assert weights.weights_on_disk(str(checkpoint)) is None
    assert weights.fetch_weights(str(checkpoint), ignore).stat().st_size > 10**8
    assert not list(empty_cache.glob("*.partial"))


def test_two_first_runs_convert_once(checkpoint, empty_cache, monkeypatch):
    conversions, second_is_waiting = [], threading.Event()

    def slow_convert(source, target, on_progress):
        conversions.append(source)
        assert second_is_waiting.wait(60)
        target.write_bytes(b"whole")

    def fetch():
        return weights.fetch_weights(str(checkpoint), lambda event: second_is_waiting.set())

    monkeypatch.setattr(convert, "convert", slow_convert)
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(fetch)
        while not conversions and not first.done():
            threading.Event().wait(0.01)
        paths = {pool.submit(fetch).result(), first.result()}
    assert [path.read_bytes() for path in paths] == [b"whole"]
    assert len(conversions) == 1


def test_a_published_gguf_is_used_without_conversion(empty_cache, monkeypatch, write):
    published = write("hub/SmolLM3-Q4_K_M.gguf", "published")
    monkeypatch.setattr(hub, "list_files", lambda repository: [published.name])
    monkeypatch.setattr(hub, "download", lambda *arguments: published.parent)
    assert weights.fetch_weights(weights.DEFAULT_MODEL, ignore).read_text() == "published"


LEAVES_IN_A_HURRY = f"""
import asyncio, threading
from simulator.models.backend import Message
from simulator.models.model import Model
from simulator.models.spec import open_backend

model = Model(open_backend("local:{SMALL_MODEL}"))
threading.Thread(target=lambda _: threading.Event().wait(), args=[model], daemon=True).start()

async def leave():
    asyncio.create_task(model.write([Message("user", "and so on " * 150)]))
    await asyncio.sleep(0.3)

asyncio.run(leave())
"""


def test_a_program_may_end_while_the_engine_reads(engine):
    ended = subprocess.run([sys.executable, "-c", LEAVES_IN_A_HURRY], check=False, timeout=120)
    assert ended.returncode == 0


def test_a_damaged_file_gets_a_clear_error(write):
    with pytest.raises(ModelAccessError, match="damaged"):
        open_backend(f"local:{write('broken.gguf', 'not a model')}")


def test_four_bit_blocks_stay_close_to_their_weights():
    import gguf
    import numpy as np

    from simulator.models.local.quantise import choose_format, quantise

    matrix = np.random.default_rng(0).normal(size=(300, 512)).astype(np.float32)
    for sensitive, tolerance in ((False, 0.1), (True, 0.03)):
        target = choose_format(matrix.shape, sensitive=sensitive)
        restored = gguf.dequantize(quantise(matrix, target), target)
        assert np.sqrt(np.mean((restored - matrix) ** 2)) < tolerance


def test_a_key_keeps_its_slot_until_it_is_the_stalest():
    slots = Slots(2)
    assert [slots.slot_for(key) for key in "abacab"] == [0, 1, 0, 1, 0, 1]
