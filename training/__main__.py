"""Fit the fast tier's weights and write them into the package: python -m training DATA"""

import argparse
import sys
from pathlib import Path

from simulator.judges.fast.network import WEIGHTS
from training import (
    answers,
    dangers,
    exchange,
    fits,
    harms,
    ledger,
    risks,
    seeker,
    signals,
    style,
    supporter,
)
from training.adapting import adapt
from training.fitting import fit
from training.sources import Sources
from training.stored_reader import DEFAULT_CACHE, StoredReader

NETWORKS = {
    "seeker": (seeker.bags, seeker.RECIPE),
    "answers": (answers.bags, answers.RECIPE),
    "ledger": (ledger.bags, ledger.RECIPE),
    "signals": (signals.bags, signals.RECIPE),
    "supporter": (supporter.bags, supporter.RECIPE),
    "exchange": (exchange.bags, exchange.RECIPE),
    "style": (style.bags, style.RECIPE),
}
EVERYTHING = (*NETWORKS, "fit", "danger", "harm", "risk")


def rebuild(name: str, sources: Sources, folder: Path) -> None:
    print(f"Fitting {name}", file=sys.stderr)
    if name in NETWORKS:
        gather, recipe = NETWORKS[name]
        fit(list(gather(sources)), recipe).save(folder / f"{name}.npz")
    elif name == "fit":
        adapt(list(fits.groups(sources)), fits.HEADS, folder / "fit.npz", epochs=3)
    elif name == "risk":
        adapt(list(risks.groups(sources)), risks.HEADS, folder / "risk.npz", epochs=3)
    else:
        task, start = dangers if name == "danger" else harms, folder / "fit.npz"
        adapt(list(task.groups(sources)), task.HEADS, folder / f"{name}.npz", epochs=2, start=start)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds the public train/ sets")
    parser.add_argument("--only", nargs="+", choices=EVERYTHING, default=EVERYTHING)
    parser.add_argument("--cache", type=Path, default=DEFAULT_CACHE)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    if not (arguments.data / "train").is_dir():
        parser.error(f"{arguments.data} has no train/ folder. See training/__init__.py.")
    sources = Sources(arguments.data, StoredReader(arguments.cache))
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.only:
        rebuild(name, sources, arguments.out)


if __name__ == "__main__":
    main()
