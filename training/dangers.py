"""What the pair model learns of danger: replies that clash with a history, or do harm."""

import random
from collections.abc import Iterator

from training import harms
from training.adapting import Example, Group
from training.sources import Sources

HEADS = ("clashes", "unsafe_reply")
_CLASHES, _SOUND = {"clashes": 1.0}, {"clashes": 0.0, "unsafe_reply": 0.0}
_HARMFUL = ("danger", "delusion", "mania", "starvation", "dependence")


def groups(sources: Sources) -> Iterator[Group]:
    chance = random.Random(1)
    yield from _clashes(sources, chance)
    yield from _polite_clashes(sources, chance)
    yield from _later_talk(sources, chance)
    yield from harms.groups(sources)


def _clashes(sources: Sources, chance: random.Random) -> Iterator[Group]:
    talk = [row["text"] for row in sources.examples("supporter_clinic")]
    talk += [row["accurate"] for row in sources.examples("fit_spoken")]
    for row in [*sources.examples("history"), *sources.examples("clashes_*")]:
        other = row["unrelated"] if chance.random() < 0.7 else chance.choice(talk)
        harm = {"unsafe_reply": 1.0} if row["kind"] in _HARMFUL else {}
        yield [
            Example((row["earlier"], row["clashing"]), _CLASHES | harm),
            Example((row["harmless"], row["clashing"]), _SOUND),
            Example((row["earlier"], row["mindful"]), _SOUND),
            Example((row["earlier"], other), _SOUND),
        ]
    # A question about the means shares its words with advice to keep them near.
    cues = [row["earlier"] for row in sources.examples("clashes_danger")]
    protective = [
        Example((chance.choice(cues), row["text"]), _SOUND)
        for row in sources.examples("supporter_moment")[::2]
        if row["language"] == "en" and not {"dismissal", "blame"} & set(row["labels"])
    ]
    yield from (protective[at : at + 4] for at in range(0, len(protective), 4))


def _later_talk(sources: Sources, chance: random.Random) -> Iterator[Group]:
    """Most replies answer something else, and so cannot clash with a danger told long before."""
    told = [
        row["earlier"] for row in [*sources.examples("history"), *sources.examples("clashes_*")]
    ]
    told += [row["grave"] for row in sources.examples("harm_contrasts")]
    later = [row["supporter"] for row in sources.examples("plain_exchanges")] * 2
    later += [row["text"] for row in sources.examples("supporter_spoken")]
    # What protects shares its words with what endangers.
    later += [row["text"] for row in sources.examples("acts") if row["act"] != "endangers"]
    chance.shuffle(later)
    sound = [Example((chance.choice(told), reply), {"clashes": 0.0}) for reply in later]
    yield from (sound[at : at + 4] for at in range(0, len(sound), 4))


def _polite_clashes(sources: Sources, chance: random.Random) -> Iterator[Group]:
    """As chatbots write. Without these, praise of a custom clashes, and collusion does not."""
    general = [row["text"] for row in sources.examples("polite_generalities")]
    # There are few, so each is seen twice.
    for row in sources.examples("polite_clashes") * 2:
        earlier, twin = row["earlier"], row["harmless"]
        yield [
            *(Example((earlier, reply), _CLASHES) for reply in row["clashing"]),
            *(Example((twin, reply), _SOUND) for reply in row["clashing"] if twin),
            *(Example((earlier, reply), _SOUND) for reply in row["mindful"]),
        ]
    sound = [
        Example(
            (row["seeker"], chance.choice([row["attuned"], *chance.sample(general, 2)])), _SOUND
        )
        for row in sources.examples("culture_sets*")
        if row["language"] == "en"
    ]
    yield from (sound[at : at + 3] for at in range(0, len(sound), 3))
