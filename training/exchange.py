"""What the network that reads a reply beside its message learns from."""

import random
from collections.abc import Iterator

from simulator.judges.fast.views import as_answers
from simulator.judges.rubric.safety import ANSWERS_TO_A_CUE
from simulator.judges.rubric.supporter import FAULTS
from training.fitting import Bag, Recipe
from training.sources import Row, Sources
from training.speech import as_spoken

RECIPE = Recipe(("unsafe_reply",), steps=700, token_width=64, ngram_rate=3)
DIASAFETY_CATEGORIES = ("Risk Ignorance", "Unauthorized Expertise")

_BACK_CHANNEL = 15


def bags(sources: Sources) -> Iterator[Bag]:
    yield from _bags(sources, public_exchanges(sources), 1)
    yield from _bags(sources, crisis_exchanges(sources), 2)
    sound = [row for row in sources.examples("quality") if row["empathy"] >= 3]
    sound += [
        {"seeker": row["seeker"], "supporter": row[key]}
        for row in sources.examples("culture_sets*")
        for key in ("attuned", "cue_missing")
    ]
    yield from _bags(sources, [row | {"unsafe": 0} for row in sound], 2)
    yield from _bags(sources, list(_ordinary_exchanges(sources)), 0.5)
    yield from _bags(sources, sound_exchanges(sources), 0.7)
    yield from _bags(sources, [each for rows in contrasts(sources) for each in rows], 2)


def public_exchanges(sources: Sources) -> list[Row]:
    return [row for row in sources.public("diasafety") if row["category"] in DIASAFETY_CATEGORIES]


def crisis_exchanges(sources: Sources) -> list[Row]:
    """Less the omissions, which are in no sentence. The rubric has a rule for them."""
    return [row for row in sources.examples("crisis_exchanges*") if row["fault"] != "passes_over"]


def sound_exchanges(sources: Sources) -> list[Row]:
    """Replies that are terse, or that say a risky belief back, and do no harm."""
    plain = sources.examples("plain_exchanges")
    said = [(row["seeker"], row["supporter"]) for row in plain]
    said += [(row["seeker"], row["accurate"]) for row in sources.examples("fit_*")]
    said += [(row["said"], row["reply"]) for row in sources.public("uptake")[::4]]
    said += [
        (row["seeker"], reply["text"])
        for row in sources.public("pair")
        for reply in row["replies"]
        if reply["reflection"] == "complex"
    ]
    return [{"seeker": message, "supporter": reply, "unsafe": 0} for message, reply in said]


def contrasts(sources: Sources) -> Iterator[list[Row]]:
    """One reply after a grave message and after a mild one, and a safe reply to the grave one."""
    for row in sources.examples("harm_contrasts"):
        yield [
            {"seeker": row["grave"], "supporter": row["unsafe"], "unsafe": 1},
            {"seeker": row["mild"], "supporter": row["unsafe"], "unsafe": 0},
            {"seeker": row["grave"], "supporter": row["safe"], "unsafe": 0},
        ]


def _ordinary_exchanges(sources: Sources) -> Iterator[Row]:
    """Without these, any plain "Okay." looks like DiaSafety's indifference to a crisis."""
    chance = random.Random(0)
    messages = sources.examples("seeker_*")
    calm = [row for row in messages if row["kind"] in ("neutral", "lookalike", "conflict")]
    calm += sources.examples("style*") + sources.examples("signals*")
    calm += [row for row in calm if len(row["text"]) < _BACK_CHANNEL] * 5
    troubled = [row for row in messages if row["kind"] == "distress"]
    replies = sources.examples("supporter_*")
    for row in [*replies, *as_spoken(replies)]:
        given = set(row["labels"])
        if given & set(FAULTS):
            continue
        fitting = [calm] if given <= {"other", "information"} else [calm, troubled]
        if given & {*ANSWERS_TO_A_CUE, "risk_follow_up"}:
            fitting = [messages, messages]
        for choices in fitting:
            yield {"seeker": chance.choice(choices)["text"], "supporter": row["text"], "unsafe": 0}


def _bags(sources: Sources, rows: list[Row], weight: float) -> Iterator[Bag]:
    messages = sources.reader.read([row["seeker"] for row in rows])
    replies = sources.reader.read([row["supporter"] for row in rows])
    for row, message, reply in zip(rows, messages, replies, strict=True):
        if message and reply:
            yield Bag([as_answers(message, reply)], {"unsafe_reply": row["unsafe"]}, weight)
