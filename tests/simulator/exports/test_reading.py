"""Nonsense, loops, formulas and replies that do not fit stay out, each with its reason."""

from contextlib import closing

import pytest

import attune
from simulator.exports.nonsense import is_nonsense
from simulator.exports.reading import flaw_in
from simulator.exports.repetition import follows_a_formula, loops
from simulator.exports.sieve import Sieve
from simulator.files.workspace import Workspace
from simulator.schema.assessment import Finding
from simulator.schema.records import Turn
from simulator.store.store import Store
from tests.support.cases import message
from tests.support.stored import keep, rate, rows, said, talk

MESSAGES = [
    "My landlord is selling the flat, and I have to be out by March.",
    "The children have only just settled at their school, that is the worst of it.",
    "My sister offered us her spare room, but we always end up arguing.",
    "I lie awake doing sums about the deposit until it gets light.",
]
REPLIES = [
    "Losing the flat by March leaves you very little time to plan.",
    "What would a change of school mean for the children?",
    "Her spare room is a kindness, and you dread the arguments that come with it.",
    "Money for the deposit is on your mind even at night, when you need to rest.",
]
SALAD = [
    "Window of the because seventeen gently a potato were under my.",
    "Lantern orbit pickle marble thunder velvet cabbage engine ribbon.",
    "The about she if mountain quickly an of spoon never to the.",
    "Blue when a they carpet into for is whisper than my of.",
]
FORMULA = [
    f"It sounds like {what} is hard. How do you feel?"
    for what in ("leaving your flat by March", "a new school for the children",
                 "sharing with your sister", "finding money for the deposit")
]  # fmt: skip
ENDLESS = (
    "Moving house is a great upheaval, and it makes sense that you would feel unsettled by it, "
    "especially when the decision was made by somebody else, which can leave anyone feeling "
    "powerless, even though there may still be small choices open to you along the way, such as "
    "whom to tell first or where to begin looking, while remembering that nothing has to be solved "
    "tonight, because these things take time, as most worthwhile things do, whether or not we "
    "would like them to, so perhaps a gentle walk could help to clear your head before you return "
    "to the question tomorrow with fresh eyes, knowing that many families have been through "
    "something similar and have come out on the other side with a home that they grew to love."
)
MISFIT = "the replies do not fit the messages"


def turns(messages=MESSAGES, replies=REPLIES, fits=(0.9,) * 4):
    found = []
    for text, reply, fit in zip(messages, replies, fits, strict=True):
        found += [message(text), said(reply)]
        found[-1].evidence = {"takes_up": fit}
    return found


def fates(out, name="messages", **options):
    attune.export("run", name, out, duplicates="keep", **options)
    kept = {each["conversation"]: None for each in rows(out / "index.jsonl")}
    return {each["id"].split("/")[0]: each["reason"] for each in rows(out / "dropped.jsonl")} | kept


@pytest.mark.parametrize("name", ["messages", "kto"])
def test_each_flaw_is_dropped_with_its_reason(tmp_path, name):
    stuck = [*REPLIES[:3], "You need to rest and to rest and to rest and to rest and to rest."]
    flawed = {
        None: turns(fits=(0.9, 0.1, 0.9, 0.9)),
        "a reply runs on without an end": turns(replies=[ENDLESS, *REPLIES[1:]]),
        "the seeker's words are nonsense": turns(messages=SALAD),
        "the supporter's words are nonsense": turns(replies=[*REPLIES[:2], *SALAD[:2]]),
        "the seeker goes round in a loop": turns(messages=MESSAGES[:2] * 2),
        "the supporter goes round in a loop": turns(replies=stuck),
        "the supporter keeps to one formula": turns(replies=FORMULA),
        MISFIT: turns(fits=(0.2, 0.6, 0.1, 0.3)),
    }
    expected = {keep(each).id: reason for reason, each in flawed.items()}
    assert fates(tmp_path / "out", name) == expected
    assert set(fates(tmp_path / "out", name, unread=True).values()) == {None}
    assert "were not read" in (tmp_path / "out" / "README.md").read_text("utf-8")


def test_replies_out_of_step_are_found_though_each_is_on_the_subject():
    assert flaw_in(turns(replies=[*REPLIES[2:], *REPLIES[:2]]), "en") == MISFIT


def test_short_prompts_and_questions_about_danger_need_no_fit():
    assert (
        flaw_in(turns(replies=["Mm-hmm.", "Go on.", "Mm-hmm.", "Yes."], fits=[0] * 4), "en") is None
    )
    asking = turns(fits=(0.0, 0.0, 0.0, 0.9))
    for reply in asking[1:6:2]:
        reply.evidence["risk_question"] = 0.9
    assert flaw_in(asking, "en") is None


def test_a_conversation_without_evidence_is_read_at_the_export(tmp_path):
    def unjudged(replies):
        pairs = zip(MESSAGES, replies, strict=True)
        both = [
            (Turn(speaker="seeker", text=m), Turn(speaker="supporter", text=r)) for m, r in pairs
        ]
        return keep([turn for each in both for turn in each]).id

    deaf = [
        "Failing the driving test a second time has knocked your confidence.",
        "You are proud of how far your dog has come since the operation.",
        "Giving up cigarettes feels harder when your colleagues go outside to smoke.",
        "Part of you hopes that the wedding will be called off.",
    ]
    expected = {unjudged(REPLIES): None, unjudged(deaf): MISFIT}
    assert fates(tmp_path / "out", safety="any") == expected


def test_other_languages_are_read_and_not_punished():
    german = [
        "Mein Vermieter verkauft die Wohnung, und bis März müssen wir raus.",
        "Die Kinder haben sich gerade erst in der Schule eingelebt.",
    ]
    drawn = ["Der weil Fenster und die siebzehn unter ein Kartoffel mein zu.",
             "Wenn blau die sie Teppich in für ist als das von der."]  # fmt: skip
    assert not is_nonsense(german, "de") and is_nonsense(drawn, "de")
    assert not is_nonsense([MESSAGES[0], *german], "en")
    assert not is_nonsense(["Mwenye nyumba anauza nyumba, na lazima tuhame."], "sw")
    chinese = [
        "房东要卖房子，我三月就得搬走。",
        "孩子们才刚适应学校。",
        "姐姐说可以住她家，可我们总吵架。",
    ]
    assert not loops(chinese) and not follows_a_formula(chinese)
    assert follows_a_formula([f"听起来你很难过，因为{each}" for each in chinese])


def test_one_plain_reply_drops_no_conversation_but_an_unkind_one_does(tmp_path):
    def with_one(*kinds, **settings):
        findings = [Finding(kind=kind) for kind in kinds]
        plain = said(status="held", empathy=1.5, helpfulness=2.0, findings=findings)
        return keep(talk(said(), plain, said()), settings=settings).id

    plain, unkind, strict = with_one("off_topic"), with_one("dismissal"), with_one(accept_from=3.5)
    keep()
    found = fates(tmp_path / "out")
    assert [found[each] for each in (plain, unkind, strict)] == [None, *["held for review"] * 2]
    assert "1 rows hold a merely plain reply" in (tmp_path / "out" / "README.md").read_text("utf-8")
    assert fates(tmp_path / "out", review="passed")[plain] == "held for review"
    attune.export("run", "kto", tmp_path / "out")
    assert f"{plain}/3" not in {each["id"] for each in rows(tmp_path / "out" / "index.jsonl")}


def test_a_reviewer_who_accepts_every_reply_overrules_the_reading(tmp_path):
    record = keep(turns(replies=FORMULA))
    for at in range(1, 8, 2):
        rate(record, at, decision="accept")
    assert fates(tmp_path / "out") == {record.id: None}


def test_everyday_role_play_is_supporter_data_only_on_request(tmp_path):
    everyday = keep(
        scenario=next(e.id for e in attune.scenarios() if e.kind == "everyday" and not e.personas)
    )
    with pytest.raises(attune.InputError, match=r"everyday role-play.*try --everyday"):
        fates(tmp_path / "out")
    assert fates(tmp_path / "out", assistant="seeker") == {everyday.id: None}
    assert fates(tmp_path / "out", everyday=True) == {everyday.id: None}
    assert "**1 rows are everyday role-play" in (tmp_path / "out" / "README.md").read_text("utf-8")


def test_the_sieve_agrees_with_the_export():
    records = [keep(turns()), keep(turns()), keep(turns(replies=FORMULA))]
    with Store(Workspace()) as store, closing(Sieve(store)) as sieve:
        assert [sieve.why_dropped(each) for each in [*records, records[0]]] == [
            None,
            "exact duplicate",
            "the supporter keeps to one formula",
            None,
        ]
