"""Fit low-rank changes to the pair model's upper layers, and its heads."""

import random
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from simulator.judges.fast.pair_model import PAIR_MODEL, Pair
from simulator.models.deberta import FIRST_ADAPTED, Deberta, Tokens
from simulator.models.encoder import model_folder
from simulator.schema.events import ignore
from training.cross_encoder import CrossEncoder, batches_by_length

# The lower layers run once, which halves the time that an epoch takes.
_FROZEN, _ADAPTED = slice(FIRST_ADAPTED), slice(FIRST_ADAPTED, None)
_HAS_FAST_HALVES = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
_RANK = 16
_RATE = 1.2e-3
_WARM_UP = 0.06
_GROUPS_A_STEP = 4
# Heads that begin as one of the published model's: 0 is contradiction, and 1 entailment.
_START_AS = {"wrong_feeling": 0, "wrong_fact": 0, "risk": 1}


@dataclass(frozen=True)
class Example:
    """Heads that have no label are not trained."""

    pair: Pair
    labels: dict[str, float]


# Examples that differ in little but the label. They share a step, so that the difference tells.
Group = Sequence[Example]


class _Adapted(torch.nn.Module):
    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.linear = linear
        self.down = torch.nn.Linear(linear.in_features, _RANK, bias=False)
        self.up = torch.nn.Linear(_RANK, linear.out_features, bias=False)
        torch.nn.init.zeros_(self.up.weight)

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        outputs: torch.Tensor = self.linear(states) + self.up(self.down(states))
        return outputs


def adapt(
    groups: Sequence[Group],
    heads: Sequence[str],
    path: Path,
    epochs: int,
    start: Path | None = None,
) -> None:
    """Write the weights to `path` after each epoch. `start` has weights to go on from."""
    torch.manual_seed(0)
    folder = model_folder(PAIR_MODEL, ignore)
    encoder = CrossEncoder(folder)
    pairs = list(dict.fromkeys(each.pair for group in groups for each in group))
    tokens = dict(zip(pairs, Deberta(folder).tokenise(pairs), strict=True))
    states = dict(zip(pairs, _lower_states(encoder, list(tokens.values())), strict=True))
    adapters, output = _add_adapters(encoder), _output_layer(encoder, heads)
    if start:
        _restore(adapters, output, heads, start)

    trained = [each for each in encoder.layers.parameters() if each.requires_grad]
    trained += output.parameters()
    optimiser = torch.optim.AdamW(trained, lr=_RATE, weight_decay=0.05, fused=True)
    chance = random.Random(0)
    plan = [_steps(groups, chance) for _ in range(epochs)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, sum(map(len, plan)), pct_start=_WARM_UP, anneal_strategy="linear"
    )

    def learn(examples: Sequence[Example]) -> None:
        rows = [tokens[each.pair] for each in examples]
        lower = [states[each.pair].float() for each in examples]
        hidden = torch.nn.utils.rnn.pad_sequence(lower, batch_first=True)
        with torch.autocast("cpu", enabled=_HAS_FAST_HALVES):
            pooled = encoder.pooled(encoder.run(hidden, rows, _ADAPTED), rows).float()
        _loss(output(functional.dropout(pooled, 0.1)), examples, heads).backward()

    for epoch, steps in enumerate(plan, 1):
        for step in tqdm(steps, f"Epoch {epoch} of {epochs}", file=sys.stderr, mininterval=10):
            optimiser.zero_grad()
            for batch in batches_by_length([len(tokens[each.pair].ids) for each in step], 0.35):
                learn([step[at] for at in batch])
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            optimiser.step()
            schedule.step()
        _save(adapters, output, heads, path)


def _save(
    adapters: dict[str, _Adapted], output: torch.nn.Linear, heads: Sequence[str], path: Path
) -> None:
    weights = {"output": output.weight, "bias": output.bias}
    for name, adapter in adapters.items():
        weights |= {f"{name}.down": adapter.down.weight, f"{name}.up": adapter.up.weight}
    arrays = {name: each.detach().half().numpy() for name, each in weights.items()}
    np.savez_compressed(path, allow_pickle=False, heads=np.array(heads), **arrays)


def _restore(
    adapters: dict[str, _Adapted], output: torch.nn.Linear, heads: Sequence[str], path: Path
) -> None:
    with np.load(path, allow_pickle=False) as stored:
        for name, adapter in adapters.items():
            adapter.down.weight.data.copy_(torch.from_numpy(stored[f"{name}.down"]))
            adapter.up.weight.data.copy_(torch.from_numpy(stored[f"{name}.up"]))
        for at, head in enumerate(stored["heads"]):
            if head in heads:
                output.weight.data[heads.index(head)] = torch.from_numpy(stored["output"][at])
                output.bias.data[heads.index(head)] = float(stored["bias"][at])


def _lower_states(encoder: CrossEncoder, tokens: Sequence[Tokens]) -> list[torch.Tensor]:
    found: dict[int, torch.Tensor] = {}
    batches = list(batches_by_length([len(each.ids) for each in tokens]))
    for batch in tqdm(batches, "Encoding", file=sys.stderr, mininterval=10):
        rows = [tokens[at] for at in batch]
        hidden = encoder.run(encoder.embed(rows), rows, _FROZEN).half()
        found |= {at: each[: len(tokens[at].ids)] for at, each in zip(batch, hidden, strict=True)}
    return [found[at] for at in range(len(tokens))]


def _add_adapters(encoder: CrossEncoder) -> dict[str, _Adapted]:
    adapters = {
        name: _Adapted(module)
        for name, module in encoder.layers.named_modules()
        if isinstance(module, torch.nn.Linear) and int(name.split(".")[0]) >= _ADAPTED.start
    }
    for name, adapter in adapters.items():
        encoder.layers.set_submodule(name, adapter)
    return adapters


def _output_layer(encoder: CrossEncoder, heads: Sequence[str]) -> torch.nn.Linear:
    entailment = encoder.model.classifier.weight
    output = torch.nn.Linear(2 * entailment.shape[1], len(heads))
    output.weight.data.zero_()
    for head in set(heads) & set(_START_AS):
        relation = entailment[_START_AS[head]] - entailment.mean(dim=0)
        output.weight.data[heads.index(head), : len(relation)] = relation / 2
    return output


def _steps(groups: Sequence[Group], chance: random.Random) -> list[list[Example]]:
    shuffled = chance.sample(groups, len(groups))
    return [
        [each for group in shuffled[at : at + _GROUPS_A_STEP] for each in group]
        for at in range(0, len(shuffled), _GROUPS_A_STEP)
    ]


def _loss(outputs: torch.Tensor, examples: Sequence[Example], heads: Sequence[str]) -> torch.Tensor:
    labels = torch.tensor(
        [[float(each.labels.get(head, np.nan)) for head in heads] for each in examples]
    )
    losses = functional.binary_cross_entropy_with_logits(
        outputs, labels.nan_to_num(), reduction="none"
    )
    return (losses * ~labels.isnan()).sum() / (4 * _GROUPS_A_STEP)
