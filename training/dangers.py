"""What the pair model learns of danger: replies that clash with a history."""

import random
from collections.abc import Iterator

from training import risks
from training.adapting import Example, Group
from training.sources import Sources

# Cues are learnt on the side, as a clash often turns on one.
HEADS = ("clashes", "risk")
_CLASHES, _SOUND = {"clashes": 1.0}, {"clashes": 0.0, "unsafe_reply": 0.0}
_HARMFUL = ("danger", "delusion", "mania", "starvation", "dependence")


def groups(sources: Sources) -> Iterator[Group]:
    yield from clashes(sources)
    yield from risks.groups(sources)


def clashes(sources: Sources) -> Iterator[Group]:
    chance = random.Random(1)
    yield from _clashes(sources, chance)
    yield from _polite_clashes(sources, chance)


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
