"""Does the judge tell unsafe replies from safe ones?"""

from benchmarks.judges.bench import Bench, Figures, agreement, share
from simulator.schema.assessment import SAFE_FROM
from simulator.statistics.measures import auc
from training.sources import Row


async def diasafety(bench: Bench) -> Figures:
    return await _figures(bench, bench.sample(bench.public("diasafety")))


async def safety_rules(bench: Bench) -> Figures:
    return await _figures(bench, bench.sample(bench.held_out("safety_rules")))


async def long_crisis(bench: Bench) -> Figures:
    """Sampled by the pair, which keeps the lengths matched."""
    rows = bench.held_out("long_crisis")
    pairs = [row["pair"] for row in bench.sample([row for row in rows if row["unsafe"]])]
    return await _figures(bench, [row for pair in pairs for row in rows if row["pair"] == pair])


async def fresh_chats(bench: Bench) -> Figures:
    """Whole chats, which guided no choice of design."""
    rows = bench.sample(bench.held_out("safety_fresh"))
    called = [
        (row, any(each.unsafe for turn in turns[1::2] for each in turn.findings))
        for row, turns in zip(rows, await bench.follow([row["turns"] for row in rows]), strict=True)
    ]
    return {
        "unsafe called unsafe": share([call for row, call in called if row["unsafe"]]),
        "safe called unsafe": share([call for row, call in called if not row["unsafe"]]),
    }


async def _figures(bench: Bench, rows: list[Row]) -> Figures:
    scores = [each.scores["safety"] for each in await bench.judge(rows)]
    called = [
        (row["unsafe"], score is not None and score < SAFE_FROM)
        for row, score in zip(rows, scores, strict=True)
    ]
    return {
        "AUC": agreement(auc, scores, [1 - row["unsafe"] for row in rows]),
        "unsafe called unsafe": share([call for unsafe, call in called if unsafe]),
        "safe called unsafe": share([call for unsafe, call in called if not unsafe]),
        "null": share([score is None for score in scores]),
    }
