"""The judge that needs no chat model."""

import asyncio
from collections.abc import Iterator, Sequence
from typing import TypeVar

from simulator.judges.fast.encoding import Reader, shared_reader
from simulator.judges.fast.messages import MessageReading
from simulator.judges.fast.network import weights_version
from simulator.judges.fast.pair_model import PairModel, shared_pair_model
from simulator.judges.fast.replies import read_replies
from simulator.judges.rubric.coverage import MEASURED_LANGUAGES, uncovered_language
from simulator.judges.rubric.evidence import Evidence
from simulator.judges.rubric.seeker import withhold_all_clear
from simulator.judges.rubric.tier import RubricJudge
from simulator.schema.assessment import Exchange, Heard

_Item = TypeVar("_Item")
# Bounds the memory that a large file takes, and the wait after Ctrl+C.
_BATCH = 64


class FastJudge(RubricJudge):
    def __init__(self, reader: Reader | None = None, pair_model: PairModel | None = None) -> None:
        self._reader = reader or shared_reader()
        self._pair_model = pair_model or shared_pair_model()

    def provenance(self) -> dict[str, str]:
        return {"tier": "fast", "weights": weights_version()}

    async def observe_messages(self, messages: Sequence[Heard]) -> list[Evidence]:
        batches = [await asyncio.to_thread(self._messages, batch) for batch in _batched(messages)]
        return [evidence for batch in batches for evidence in batch]

    async def observe_replies(self, exchanges: Sequence[Exchange]) -> list[Evidence]:
        batches = [await asyncio.to_thread(self._replies, batch) for batch in _batched(exchanges)]
        return [evidence for batch in batches for evidence in batch]

    def _messages(self, messages: Sequence[Heard]) -> list[Evidence]:
        texts = [each.text for each in messages]
        # Each model reads the whole batch at once, which costs less by the text.
        self._reader.read([*texts, *(each.after for each in messages)])
        readings = [MessageReading(each, self._reader) for each in messages]
        odds = self._pair_model.read("risk", [pair for each in readings for pair in each.pairs])
        observed = [each.evidence(odds) for each in readings]
        for text, evidence in zip(texts, observed, strict=True):
            if language := uncovered_language(text, MEASURED_LANGUAGES):
                withhold_all_clear(evidence, f"this tier is not measured in {language}")
        return observed

    def _replies(self, exchanges: Sequence[Exchange]) -> list[Evidence]:
        return read_replies(exchanges, self._reader, self._pair_model)


def _batched(items: Sequence[_Item]) -> Iterator[Sequence[_Item]]:
    return (items[start : start + _BATCH] for start in range(0, len(items), _BATCH))
