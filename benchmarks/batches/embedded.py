"""A batch on the default model, played together and one conversation at a time."""

import argparse
import time
from tempfile import TemporaryDirectory

import attune
from simulator.models.local.saved_prompts import states_folder
from simulator.models.local.slots import SLOTS
from simulator.schema.usage import Usage

PLAN = {"name": "embedded", "scenarios": "support", "judge": "fast", "seed": 1}


def played(**keys: int) -> tuple[float, Usage]:
    """The seconds that it took. The openings that it saved go, so that no run gains by them."""
    before = set(states_folder().glob("*"))
    with TemporaryDirectory() as home:
        began = time.perf_counter()
        batch = attune.batch(PLAN | keys, home=home)
        seconds = time.perf_counter() - began
    for state in set(states_folder().glob("*")) - before:
        state.unlink()
    return seconds, batch.usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=SLOTS)
    parser.add_argument("--turns", type=int, default=4)
    size = vars(parser.parse_args())
    played(count=1, turns=1, seed=2)
    taken = []
    for concurrency in (1, SLOTS):
        seconds, usage = played(**size, concurrency=concurrency)
        read = usage.prompt_tokens - usage.cached_tokens
        print(
            f"{concurrency} at a time: {seconds:.0f} s, {read:,} tokens read and "
            f"{usage.completion_tokens:,} written",
            flush=True,
        )
        taken.append(seconds)
    print(f"Together: {taken[0] / taken[1]:.2f} times the rate")


if __name__ == "__main__":
    main()
