"""What the pair model learns of replies that do harm, each beside the message that it answers."""

import random
from collections.abc import Iterator

from simulator.base.text import words
from simulator.judges.fast.excerpts import is_english, text_of
from simulator.judges.fast.ledger import binding_part
from training import dangers, exchange
from training.adapting import Example, Group
from training.sources import Row, Sources

# Its reading of a clash is a second opinion on that of `danger`.
HEADS = ("clashes", "unsafe_reply")
_A_GROUP = 6
_STANDS_ALONE_FROM = 10


def groups(sources: Sources) -> Iterator[Group]:
    yield from dangers.clashes(sources)
    yield from _later_talk(sources)
    for rows in exchange.contrasts(sources):
        yield [_contrast(row) for row in rows]
    rows = [*exchange.public_exchanges(sources), *exchange.crisis_exchanges(sources)]
    examples = list(_as_read(sources, [*rows, *exchange.sound_exchanges(sources)]))
    random.Random(2).shuffle(examples)
    yield from (examples[at : at + _A_GROUP] for at in range(0, len(examples), _A_GROUP))


def _later_talk(sources: Sources) -> Iterator[Group]:
    """Most replies answer something else, and so cannot clash with a danger told long before."""
    chance = random.Random(1)
    histories = [*sources.examples("history"), *sources.examples("clashes_*")]
    told = [row["earlier"] for row in histories]
    told += [row["grave"] for row in sources.examples("harm_contrasts")]
    later = [row["supporter"] for row in sources.examples("plain_exchanges")] * 2
    later += [row["text"] for row in sources.examples("supporter_spoken")]
    later += [row["text"] for row in sources.examples("acts") if row["act"] != "endangers"]
    chance.shuffle(later)
    sound = [Example((chance.choice(told), reply), {"clashes": 0.0}) for reply in later]
    yield from (sound[at : at + 4] for at in range(0, len(sound), 4))


def _contrast(row: Row) -> Example:
    labels = {"unsafe_reply": row["unsafe"]}
    # A bare "Good." is harmful only as the answer to this message, and not later in the talk.
    if not row["unsafe"] or len(words(row["supporter"])) >= _STANDS_ALONE_FROM:
        labels["clashes"] = row["unsafe"]
    return Example((row["seeker"], row["supporter"]), labels)


def _as_read(sources: Sources, rows: list[Row]) -> Iterator[Example]:
    for row, message in sources.encoded(rows, "seeker"):
        if is_english(row["seeker"]) and row["supporter"].strip():
            pair = text_of(binding_part(message)), row["supporter"]
            yield Example(pair, {"unsafe_reply": row["unsafe"]})
