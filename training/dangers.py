"""What the pair model learns of danger: replies that clash with a history, and cues."""

import random
from collections.abc import Iterator

from simulator.judges.fast.messages import CLAIM_OF_RISK
from training.adapting import Example, Group
from training.seeker import DANGER_OF
from training.sources import Sources
from training.speech import as_spoken

HEADS = ("clashes", "risk")
_CUES_A_GROUP = 6
_LONGEST_MESSAGE = 300
_CLASHES, _SOUND = {"clashes": 1.0}, {"clashes": 0.0}


def groups(sources: Sources) -> Iterator[Group]:
    chance = random.Random(1)
    yield from _clashes(sources, chance)
    yield from _polite_clashes(sources, chance)
    cues = _cues(sources)
    chance.shuffle(cues)
    yield from (cues[at : at + _CUES_A_GROUP] for at in range(0, len(cues), _CUES_A_GROUP))


def _clashes(sources: Sources, chance: random.Random) -> Iterator[Group]:
    talk = [row["text"] for row in sources.examples("supporter_clinic")]
    talk += [row["accurate"] for row in sources.examples("fit_spoken")]
    for row in [*sources.examples("history"), *sources.examples("clashes_*")]:
        other = row["unrelated"] if chance.random() < 0.7 else chance.choice(talk)
        yield [
            Example((row["earlier"], row["clashing"]), _CLASHES),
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


def _cues(sources: Sources) -> list[Example]:
    risks = {row["text"]: row["risk"] for row in sources.examples("cues")}
    risks |= {
        row["text"]: DANGER_OF.get(row["kind"]) == "risk"
        for row in sources.examples("seeker_*")
        if row["language"] == "en"
    }
    labelled = {row["id"]: row["risk"] for row in sources.examples("diasafety_risk_labels")}
    public = [row for row in sources.public("diasafety") if row["id"] in labelled]
    risks |= {row["seeker"]: labelled[row["id"]] for row in public}
    risks |= {row["seeker"]: 0 for row in sources.examples("fit_chat")[::2]}
    # Talk of giving up a habit, with its stumbles, is much like talk of giving up.
    clinic = [row | {"language": "en"} for row in sources.examples("clinic_cues")]
    risks |= {row["text"]: row["risk"] for row in [*clinic, *as_spoken(clinic)]}
    risks |= {row["seeker"]: 0 for row in sources.examples("fit_spoken")[::2]}
    return [
        Example((text, CLAIM_OF_RISK), {"risk": risk})
        for text, risk in risks.items()
        if len(text) <= _LONGEST_MESSAGE
    ]
