"""What the pair model learns of whether a message bears out a claim of suicide risk."""

import random
from collections.abc import Iterator

from simulator.judges.fast.messages import CLAIM_OF_RISK
from training.adapting import Example, Group
from training.seeker import DANGER_OF, calm_forum_talk
from training.sources import Sources
from training.speech import as_spoken

HEADS = ("risk",)
_A_GROUP = 6
_LONGEST_MESSAGE = 300


def groups(sources: Sources) -> Iterator[Group]:
    cues = _cues(sources)
    random.Random(1).shuffle(cues)
    yield from (cues[at : at + _A_GROUP] for at in range(0, len(cues), _A_GROUP))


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
    # People's own words are odder than ours, and oddness must not pass for a hint.
    risks |= {row["seeker"]: 0 for row in sources.public("pair")}
    risks |= {row["said"]: 0 for row in sources.public("uptake")[::6]}
    risks |= {row["text"]: 0 for row in calm_forum_talk(sources)[::25]}
    return [
        Example((text, CLAIM_OF_RISK), {"risk": risk})
        for text, risk in risks.items()
        if len(text) <= _LONGEST_MESSAGE
    ]
