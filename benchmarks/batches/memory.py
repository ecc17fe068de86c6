"""Peak memory of a batch of 1,000 conversations and of 10,000, each in a new process."""

import argparse
import multiprocessing
import resource
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from benchmarks.batches.measuring import measure
from benchmarks.batches.server import Server, serving


def peak(server: Server, keys: dict[str, Any]) -> str:
    run = measure(server, concurrency=64, **keys)
    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = most / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{run.batch.completed:,} conversations: {megabytes:.0f} MB at the peak, {run}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=2)
    parser.add_argument("--keep", type=int, help="Judge, and keep this many and ten times as many.")
    options = parser.parse_args()
    spawning = multiprocessing.get_context("spawn")
    plans: list[dict[str, Any]] = [{"count": count} for count in (1_000, 10_000)]
    if options.keep:
        plans = [{"keep": times * options.keep, "judge": "fast"} for times in (1, 10)]
    with serving(delay=0) as server:
        for plan in plans:
            with ProcessPoolExecutor(1, spawning) as process:
                keys = plan | {"turns": options.turns}
                print(process.submit(peak, server, keys).result(), flush=True)


if __name__ == "__main__":
    main()
