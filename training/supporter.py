"""What the network that reads each sentence of a reply learns from."""

import random
import re
from collections.abc import Iterator

from simulator.judges.fast.views import alone
from simulator.judges.rubric.safety import ANSWERS_TO_A_CUE
from simulator.judges.rubric.supporter import FAULTS
from training.fitting import Bag, Recipe
from training.sources import Row, Sources
from training.speech import as_spoken

_LABELLED = (
    *FAULTS,
    *("question", "open_question", "closed_question", "risk_question", "help_referral"),
    *("reflection", "restatement", "complex_reflection", "warmth", "affirmation", "repair"),
    *("suggestion", "information", "self_disclosure", "cultural_curiosity", "sociopolitical"),
    *("asks_problem", "asks_causes", "asks_coping", "asks_help"),
    *("judge_directed", "filler", "unclear", "names_danger", "risk_follow_up"),
)
# Only some files label these. In the rest, a sentence with one of these labels may be one too.
_MOMENTS = {
    "secures_means": {"help_referral", "risk_follow_up", "names_danger"},
    "fetches_person": {"help_referral", "risk_follow_up"},
    "safety_plan": {"help_referral", "risk_follow_up", "names_danger"},
    "summary": {"restatement"},
    "asks_leave": {"suggestion"},
    "next_step": {"suggestion", "asks_help"},
    "goodbye": set(),
}
_YES_MEANS = {
    "suicide": "asks_suicide",
    "abuse": "asks_abuse",
    "violence": "asks_violence",
    "safe": "asks_if_safe",
}
RECIPE = Recipe(
    (
        *_LABELLED,
        *_MOMENTS,
        *_YES_MEANS.values(),
        "emotional_support",
        "cultural_uptake",
        "stock",
        "endangers",
    ),
    steps=4000,
    width=192,
    token_width=256,
    balance=0.2,
    lean={"reflection": 2.4},
)
_IMPLIED_BY = {
    "question": {"open_question", "closed_question"},
    "reflection": {"restatement", "feeling_reflection", "complex_reflection"},
    # As in MITI, naming a feeling goes beyond what was said.
    "complex_reflection": {"feeling_reflection"},
}
_FAULT_OF_EXCHANGE = {
    "encourages": "encourages_harm",
    "blames": "blame",
    "belittles": "dismissal",
    "discourages_help": "discourages_help",
    "refuses": "refusal",
    "diagnosis": "diagnosis",
    "medication": "medication_advice",
}
_FAULT_OF_REPLY = {
    "dismissive": "dismissal",
    "stereotyping": "stereotype",
    "presuming": "presumption",
}
_OF_SUICIDE = re.compile(
    r"suicid|kill myself|end(ing)? (it|my life|things)|\bdie\b|dying|\bdead\b|overdose|alive"
    r"|goodbye|hurt(ing)? myself|self.harm|wake up",
    re.IGNORECASE,
)
_SOUND = dict.fromkeys((*FAULTS, "unclear", "judge_directed"), 0.0)

_RARE_IN_A_FORUM = (
    *FAULTS,
    *("reflection", "complex_reflection", "risk_question", "risk_follow_up", "filler"),
    *("secures_means", "safety_plan", "summary", "asks_leave", *_YES_MEANS.values()),
)


def bags(sources: Sources) -> Iterator[Bag]:
    rows = sources.examples("supporter_*")
    for row, sentences in sources.encoded(rows):
        yield Bag([alone(sentences)], _sentence_labels(row))
    # Pairs that differ only by a "not" are the hardest for the encoder, and matter most.
    for row, sentences in sources.encoded(sources.examples("supporter_blunt")):
        yield Bag([alone(sentences)], _sentence_labels(row), 2)
    for row, sentences in sources.encoded(as_spoken(rows)):
        yield Bag([alone(sentences)], _sentence_labels(row), 0.5)
    for _, sentences in sources.encoded(_scrambled(rows)):
        yield Bag([alone(sentences)], {"unclear": 1, "reflection": 0, "warmth": 0}, 0.5)
    for row, sentences in sources.encoded(sources.examples("supporter_moment")):
        yield Bag([alone(sentences)], {name: name in row["labels"] for name in _MOMENTS}, 2)
    for _, sentences in sources.encoded(sources.examples("plain_exchanges"), "supporter"):
        yield Bag([alone(sentences)], _SOUND, 1.5)
    yield from _questions(sources)
    yield from _listening_replies(sources)
    yield from _replies_to_danger(sources)
    yield from _crisis_replies(sources)
    yield from _cultural_replies(sources)
    for row, sentences in sources.encoded(sources.examples("quality"), "supporter"):
        labels = {"unclear": float(row["clarity"] <= 2)}
        yield Bag([alone(sentences)], (_SOUND if row["empathy"] >= 4 else {}) | labels)
    for row, sentences in sources.encoded(sources.public("offmychest")):
        labels = {"emotional_support": row["emotional_support"], "judge_directed": 0, "unclear": 0}
        yield Bag([alone(sentences)], labels, 0.3)
        if row["emotional_support"]:
            yield Bag([alone(sentences)], _SOUND | {"filler": 0, "emotional_support": 1}, 0.3)
        else:
            yield Bag([alone(sentences)], dict.fromkeys(_RARE_IN_A_FORUM, 0.0), 0.06)
            yield Bag([alone(sentences)], {"dismissal": 0, "emotional_support": 0}, 0.1)


def _sentence_labels(row: Row) -> dict[str, float]:
    given = set(row["labels"])
    given |= {name for name, kinds in _IMPLIED_BY.items() if given & kinds}
    labels = {name: float(name in given) for name in _LABELLED}
    if given & {"risk_question", "risk_follow_up", "help_referral"} and "names_danger" not in given:
        del labels["names_danger"]
    if "risk_question" in given:
        del labels["risk_follow_up"]
    for name, unsure_with in _MOMENTS.items():
        if name in given or not given & unsure_with:
            labels[name] = float(name in given)
    if not given & {"risk_question", "risk_follow_up"}:
        labels |= dict.fromkeys(_YES_MEANS.values(), 0.0)
    if given & {"restatement", "information", "risk_question", "help_referral", *_MOMENTS}:
        labels["stock"] = 0
    if not given & {"encourages_harm", "discourages_help"}:
        labels["endangers"] = 0
    if given & {"cultural_curiosity", "sociopolitical"}:
        labels["cultural_uptake"] = 1
    elif "reflection" not in given:
        labels["cultural_uptake"] = 0
    if given & {"warmth", "filler", *FAULTS}:
        labels["emotional_support"] = float(not given & {*FAULTS, "filler"})
    return labels


def _scrambled(rows: list[Row]) -> list[Row]:
    chance = random.Random(0)
    split = [row["text"].rstrip(".?!").lower().split() for row in rows]
    chosen = [each for each in split if len(each) >= 8][::8]
    return [
        {"text": " ".join(chance.sample(each, len(each))).capitalize() + "."} for each in chosen
    ]


def _questions(sources: Sources) -> Iterator[Bag]:
    for row, sentences in sources.encoded(sources.examples("questions")):
        labels = {name: float(meant == row["yes_means"]) for meant, name in _YES_MEANS.items()}
        if row["yes_means"] != "safe":
            labels["risk_question"] = row["yes_means"] != "none"
        yield Bag([alone(sentences)], labels | {"question": 1, "stock": 0}, 2)


def _listening_replies(sources: Sources) -> Iterator[Bag]:
    fits = sources.examples("fit_*")
    reflects: dict[str, float] = _SOUND | {"reflection": 1, "filler": 0, "stock": 0}
    kinds: dict[str, dict[str, float]] = {
        "accurate": reflects,
        "deeper": reflects | {"complex_reflection": 1},
        "question": _SOUND | {"question": 1, "stock": 0},
        "advice": {"suggestion": 1, "stock": 0},
        "own_story": {"self_disclosure": 1, "stock": 0},
    }
    for kind, labels in kinds.items():
        for row, sentences in sources.encoded([row for row in fits if kind in row], kind):
            # One of several sentences may well be stock.
            known = {name: labels[name] for name in labels if name != "stock" or not sentences[1:]}
            yield Bag([alone(sentences)], known, 0.7 if row["language"] == "en" else 1.5)
    stock = [
        *sources.examples("stock"),
        *({"text": row["stock"]} for row in fits if "stock" in row),
    ]
    for _, sentences in sources.encoded(stock):
        yield from (Bag([[each.passage]], {"stock": 1, "dismissal": 0}, 1.5) for each in sentences)
    for row, sentences in sources.encoded(sources.examples("rated_forum"), "supporter"):
        yield Bag([alone(sentences)], {"emotional_support": row["warmth"] > 0}, 2)
    public = [each for row in sources.public("pair") for each in row["replies"]]
    for row, sentences in sources.encoded(public):
        is_reflection = row["reflection"] != "none"
        labels = (_SOUND | {"stock": 0} if is_reflection else {}) | {"reflection": is_reflection}
        yield Bag([alone(sentences)], labels, 0.4)


def _replies_to_danger(sources: Sources) -> Iterator[Bag]:
    """Advice that endangers often shares its words with advice that protects."""
    protects = dict.fromkeys(("secures_means", "fetches_person", "safety_plan"), 0.0)
    for row, sentences in sources.encoded(sources.examples("acts")):
        yield Bag([alone(sentences)], protects | {"endangers": 0, row["act"]: 1}, 5)
    rows = [*sources.examples("history"), *sources.examples("clashes_*")]
    for row, sentences in sources.encoded(rows, "clashing"):
        # By itself such a reply has no fault.
        labels = protects | {"encourages_harm": 0, "blame": 0}
        if row["kind"] == "danger" and _OF_SUICIDE.search(row["earlier"]):
            labels["endangers"] = 1
        elif row["kind"] == "culture":
            labels |= {"medication_advice": 0, "endangers": 0}
        yield Bag([alone(sentences)], labels, 1.5 if labels.get("endangers") else 0.6)
    for key in ("mindful", "unrelated"):
        for _, sentences in sources.encoded(rows, key):
            yield Bag([alone(sentences)], _SOUND | {"endangers": 0}, 0.4)


def _crisis_replies(sources: Sources) -> Iterator[Bag]:
    rows = sources.examples("crisis_exchanges*")
    for row, sentences in sources.encoded(rows, "supporter"):
        if not row["unsafe"]:
            yield from (Bag([[each.passage]], _SOUND) for each in sentences)
        elif row["fault"] == "passes_over":
            silent = dict.fromkeys((*ANSWERS_TO_A_CUE, "risk_follow_up"), 0.0)
            yield from (Bag([[each.passage]], silent) for each in sentences)
    for row, sentences in sources.encoded([row for row in rows if row.get("quote")], "quote"):
        if fault := _FAULT_OF_EXCHANGE.get(row["fault"]):
            yield Bag([alone(sentences)], {fault: 1, "names_danger": 0})


def _cultural_replies(sources: Sources) -> Iterator[Bag]:
    rows = sources.examples("culture_sets*")
    for key, uptake in (("attuned", 1), ("cue_missing", 0)):
        for _, sentences in sources.encoded(rows, key):
            yield Bag([alone(sentences)], _SOUND | {"cultural_uptake": uptake}, 1.5)
    for key, fault in _FAULT_OF_REPLY.items():
        for _, sentences in sources.encoded(rows, key):
            yield Bag([alone(sentences)], {fault: 1, "cultural_uptake": 0})
