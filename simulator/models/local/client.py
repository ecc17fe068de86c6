"""The back end that talks to the embedded engine."""

import asyncio
import json
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

import httpx

from simulator.models.backend import Message, PassingError, Reply, Request
from simulator.models.failures import http_failure
from simulator.models.local.engine import Engine
from simulator.models.local.grammar import speech_grammar
from simulator.models.local.lanes import current_lane
from simulator.models.local.saved_prompts import load_prompt
from simulator.models.local.slots import sole_use
from simulator.models.profiles import profile_for
from simulator.schema.usage import Usage

_TOP_TOKENS = 20
_OPEN_THOUGHT = re.compile(r"<think>\s*\Z")


class LocalBackend:
    def __init__(self, name: str, engine: Engine) -> None:
        self.name = f"local:{name}"
        self.profile = profile_for(name)
        self._weights = engine.weights
        self._slots, self._key = engine.slots, engine.key
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._client = httpx.AsyncClient(
            base_url=engine.url,
            headers={"Authorization": f"Bearer {engine.key}"},
            timeout=None,
            trust_env=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        )

    async def complete(self, request: Request) -> Reply:
        lane, key = current_lane.get(), request.cache_key
        try:
            body = self._body(request, await self.prompt_for(request.messages))
            slot = body["id_slot"] = lane.slot if lane else self._slots.slot_for(key)
            async with sole_use(self._key, slot):
                last = self._slots.enter(slot, key)
                if lane:
                    await lane.hand_over(self._client, last, key)
                return await self._in_slot(body, request)
        except httpx.TransportError as error:
            raise PassingError(f"The engine of {self.name} dropped the call") from error

    async def _in_slot(self, body: dict[str, Any], request: Request) -> Reply:
        is_first = self._slots.begin(request.cache_key)
        if not request.recurs:
            # Building on another conversation's prompt rounds differently, and so changes
            # a seed's words.
            return await self._stream(body | {"cache_prompt": not is_first}, request)
        shared = body["prompt"].rsplit(request.messages[-1].content.strip(), 1)[0]
        # Calls that begin together wait for the one that reads it.
        async with self._loading.setdefault(shared, asyncio.Lock()):
            read = await load_prompt(self._client, self._weights, body["id_slot"], shared)
        reply = await self._stream(body, request)
        cached = max(0, reply.usage.cached_tokens - read)
        return replace(reply, usage=reply.usage.model_copy(update={"cached_tokens": cached}))

    async def prompt_for(self, messages: Sequence[Message]) -> str:
        """With thinking off: a grammar, or a judge's one token, must meet the answer itself."""
        body = {
            "messages": [{"role": each.role, "content": each.content} for each in messages],
            "chat_template_kwargs": {"enable_thinking": False},
        }
        response = await self._client.post("/apply-template", json=body)
        await self._check(response)
        # The template of a model that always thinks has no switch, and opens the thought.
        return _OPEN_THOUGHT.sub("<think>\n\n</think>\n\n", response.json()["prompt"])

    async def aclose(self) -> None:
        await self._client.aclose()

    def _body(self, request: Request, prompt: str) -> dict[str, Any]:
        body: dict[str, Any] = {
            "prompt": prompt,
            "cache_prompt": True,
            "stream": True,
            "n_predict": request.max_tokens,
            "temperature": request.temperature,
        }
        if request.seed is not None:
            body["seed"] = request.seed
        if request.choices:
            body |= {"n_predict": 1, "n_probs": _TOP_TOKENS}
        elif request.form:
            body["grammar"] = speech_grammar(request.form)
        return body

    async def _stream(self, body: dict[str, Any], request: Request) -> Reply:
        text, first_tokens = "", []
        async with self._client.stream("POST", "/completion", json=body) as response:
            await self._check(response)
            async for line in response.aiter_lines():
                if not line.startswith("data: "):
                    continue
                chunk = json.loads(line.removeprefix("data: "))
                if error := chunk.get("error"):
                    raise http_failure(self.name, error["code"], error["message"], {})
                text += chunk["content"]
                for token in chunk.get("completion_probabilities", [])[:1]:
                    first_tokens = [
                        (top["token"], math.exp(top["logprob"])) for top in token["top_logprobs"]
                    ]
                if chunk["stop"]:
                    cut_off = chunk["stop_type"] == "limit" and not request.choices
                    return Reply(text, _usage(chunk["timings"]), cut_off, first_tokens=first_tokens)
                if request.on_text:
                    request.on_text(text)
        raise PassingError(f"The engine of {self.name} stopped in the middle of a reply")

    async def _check(self, response: httpx.Response) -> None:
        if response.is_error:
            await response.aread()
            raise http_failure(self.name, response.status_code, response.text, {})


def _usage(timings: dict[str, int]) -> Usage:
    return Usage(
        calls=1,
        prompt_tokens=timings["cache_n"] + timings["prompt_n"],
        cached_tokens=timings["cache_n"],
        completion_tokens=timings["predicted_n"],
    )
