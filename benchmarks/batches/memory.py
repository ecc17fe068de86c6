"""Peak memory of a batch of 1,000 conversations and of 10,000, each in a new process."""

import argparse
import multiprocessing
import resource
import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.batches.measuring import measure
from benchmarks.batches.server import Server, serving


def peak(server: Server, count: int, exchanges: int) -> str:
    run = measure(server, count=count, turns=exchanges, concurrency=64)
    most = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = most / (2**20 if sys.platform == "darwin" else 2**10)
    return f"{run.batch.completed:,} conversations: {megabytes:.0f} MB at the peak, {run}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=2)
    options = parser.parse_args()
    spawning = multiprocessing.get_context("spawn")
    with serving(delay=0) as server:
        for count in (1_000, 10_000):
            with ProcessPoolExecutor(1, spawning) as process:
                print(process.submit(peak, server, count, options.turns).result(), flush=True)


if __name__ == "__main__":
    main()
