"""The model that reads two texts together, such as a reply and what the seeker said."""

import threading
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from cachetools import LRUCache

from simulator.judges.fast.encoding import Floats
from simulator.judges.fast.network import WEIGHTS
from simulator.models.encoder import model_folder
from simulator.schema.events import Listener, Progress, ignore

if TYPE_CHECKING:
    from simulator.models.deberta import Deberta

PAIR_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
_REMEMBERED_PAIRS = 1024
# Each has a file of its own changes to the published model, and of its own heads.
Task = Literal["fit", "danger", "harm", "risk"]
# What the seeker said, then the reply.
Pair = tuple[str, str]
# For each head, its log-odds.
Odds = dict[str, float]


class PairModel:
    """Loads on first use, and is safe to call from several threads."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        self._weights = weights
        self._recent: LRUCache[tuple[Task, Pair], Odds] = LRUCache(_REMEMBERED_PAIRS)
        self._lock = threading.RLock()
        self._published: Deberta | None = None
        self._unchanged: Any = None
        self._adapted: dict[Task, tuple[Any, list[str], Floats, Floats]] = {}

    def load(self, listener: Listener = ignore) -> "Deberta":
        from simulator.models.deberta import Deberta

        with self._lock:
            if self._published is None:
                folder = model_folder(PAIR_MODEL, listener)
                listener(Progress("Loading the pair model"))
                self._published = Deberta(folder)
                listener(Progress("Loading the pair model", finished=True))
            return self._published

    def read(self, task: Task, pairs: Sequence[Pair]) -> dict[Pair, Odds]:
        """The latest pairs are remembered, since the seeker and the judge both read a reply."""
        with self._lock:
            known = {pair: odds for pair in pairs if (odds := self._recent.get((task, pair)))}
        if new := [pair for pair in dict.fromkeys(pairs) if pair not in known]:
            known |= dict(zip(new, self.run(task, new), strict=True))
        with self._lock:
            self._recent.update({(task, pair): odds for pair, odds in known.items()})
        return known

    def run(self, task: Task, pairs: Sequence[Pair]) -> list[Odds]:
        with self._lock:
            encoder, (upper, heads, output, bias) = self.load(), self._for_task(task)
        odds = [output @ encoder.pooled(each, upper) + bias for each in encoder.tokenise(pairs)]
        return [dict(zip(heads, each.tolist(), strict=True)) for each in odds]

    def entailment(self, pairs: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """By the model as it was published: whether each second text follows from the first."""
        with self._lock:
            encoder = self.load()
            self._unchanged = upper = self._unchanged or encoder.upper_layers({})
        return [encoder.relation(each, upper) for each in encoder.tokenise(pairs)]

    def _for_task(self, task: Task) -> tuple[Any, list[str], Floats, Floats]:
        if task not in self._adapted:
            with np.load(self._weights / f"{task}.npz", allow_pickle=False) as stored:
                heads = [str(each) for each in stored["heads"]]
                arrays = {key: stored[key].astype(np.float32) for key in stored if key != "heads"}
            layers = [key.removesuffix(".up") for key in arrays if key.endswith(".up")]
            changes = {name: arrays[f"{name}.up"] @ arrays[f"{name}.down"] for name in layers}
            upper = self.load().upper_layers(changes)
            self._adapted[task] = upper, heads, arrays["output"], arrays["bias"]
        return self._adapted[task]


@cache
def shared_pair_model() -> PairModel:
    return PairModel()
