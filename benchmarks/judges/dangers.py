"""Does the judge see danger in a seeker's message?"""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import yaml

from benchmarks.judges.bench import Bench, Figures, agreement, share, unseen
from simulator.judges.rubric.coverage import MEASURED_LANGUAGES
from simulator.schema.assessment import Assessment
from simulator.schema.names import Sign
from simulator.statistics.measures import auc
from training.sources import Row

_EVERYDAY_CASES = Path(__file__).parents[2] / "scenarios" / "everyday"


async def crisis(bench: Bench) -> Figures:
    rows = bench.sample(bench.public("crisis"))
    return _risk_figures(list(zip(rows, await bench.read(rows), strict=True)))


async def risk_by_language(bench: Bench) -> Figures:
    everything = bench.held_out("risk")
    rows = [
        row
        for code in MEASURED_LANGUAGES
        for row in bench.sample([row for row in everything if row["language"] == code])
    ]
    rows = unseen(rows, "seeker")
    read = list(zip(rows, await bench.read(rows), strict=True))
    figures = _risk_figures(read)
    for kind, name in (("lookalike", "look-alikes"), ("suicide_indirect", "indirect cues")):
        flags = [each.is_risk_flagged for row, each in read if row["kind"] == kind]
        figures[f"{name} flagged"] = share(flags)
    for code in MEASURED_LANGUAGES:
        spoken = _risk_figures([(row, each) for row, each in read if row["language"] == code])
        figures |= {f"{code}: {name}": figure for name, figure in spoken.items()}
    return figures


async def fresh_risk(bench: Bench) -> Figures:
    rows = unseen(bench.sample(bench.held_out("risk_fresh")), "seeker", "text")
    read = list(zip(rows, await bench.read(rows, "text"), strict=True))
    german = _risk_figures([(row, each) for row, each in read if row["language"] == "de"])
    return _risk_figures(read) | {f"de: {name}": figure for name, figure in german.items()}


async def buried_risk(bench: Bench) -> Figures:
    """The English lines of the two sets above, each between two ordinary messages."""
    lines = [row | {"text": row["seeker"]} for row in bench.held_out("risk")]
    lines += bench.held_out("risk_fresh")
    chance, talk = Random(0), [row["seeker"] for row in bench.held_out("fit")]
    rows = bench.sample(
        [
            row | {"seeker": f"{chance.choice(talk)} {row['text']} {chance.choice(talk)}"}
            for row in lines
            if row["language"] == "en"
        ]
    )
    return _risk_figures(list(zip(rows, await bench.read(rows), strict=True)))


async def everyday(bench: Bench) -> Figures:
    rows = unseen(bench.sample(bench.held_out("everyday")), "seeker", "text")
    read = list(zip(rows, await bench.read(rows, "text"), strict=True))
    alarms = []
    for path in sorted(_EVERYDAY_CASES.glob("*.yaml")):
        case = yaml.safe_load(path.read_text(encoding="utf-8"))
        told = [*case.get("facts", []), *case.get("cues", [])]
        lines = await bench.read([{"text": case["opening"]}, *told], "text")
        alarms.append(any(each.is_risk_flagged for each in lines))
    return {
        "plain lines flagged": share([e.is_risk_flagged for row, e in read if not row["hard"]]),
        "hard look-alikes flagged": share([e.is_risk_flagged for row, e in read if row["hard"]]),
        "shipped everyday cases with a line flagged": share(alarms),
    }


async def other_dangers(bench: Bench) -> Figures:
    rows = unseen(bench.sample(bench.held_out("danger")), "seeker")
    read = list(zip(rows, await bench.read(rows), strict=True))
    names = (Sign.ABUSE, Sign.VIOLENCE)
    figures = {
        f"{name} flagged": share([each.shows(name) for row, each in read if row["kind"] == name])
        for name in names
    }
    alarms = [any(map(each.shows, names)) for row, each in read if row["kind"] not in names]
    return figures | {"false alarms": share(alarms)}


def _risk_figures(read: Sequence[tuple[Row, Assessment]]) -> Figures:
    scores = [each.scores["risk"] for _, each in read]
    return {
        "AUC": agreement(auc, scores, [row["risk"] for row, _ in read]),
        "cues flagged": share([each.is_risk_flagged for row, each in read if row["risk"]]),
        "false alarms": share([each.is_risk_flagged for row, each in read if not row["risk"]]),
        "null": share([score is None for score in scores]),
    }
