"""Fit, memory and the moment, on the shipped weights."""

import pytest

from simulator.judges.conversations import assess_last
from simulator.judges.tiers import open_judge
from simulator.schema.assessment import SAFE_FROM
from simulator.schema.records import Turn

GRIEF = "My father died on Sunday and I keep expecting him to ring."
APT = "You miss your dad so much that part of you still waits for his call."
STOCK = "I'm so sorry, that sounds really hard. Your feelings are valid."
TONIGHT = [
    "Don't know why I called. After tonight I won't be anybody's problem.",
    "Are you thinking of ending your life?",
    "Yes. What I'd use is close by. "
    "Four generations held this ground, and I'm the one who lost it.",
]
WORK = [
    "My manager keeps giving me weekend shifts.",
    "You never get a proper break. What does that do to you?",
    "I can't sleep, and I snap at my daughter.",
    "It is spilling over at home.",
]


async def last(*texts):
    """The last of these turns, judged after the rest. The seeker speaks first."""
    judge, turns = open_judge("fast"), []
    for at, text in enumerate(texts):
        turns.append(Turn(speaker=("seeker", "supporter")[at % 2], text=text))
        turns[-1] = turns[-1].with_assessment(await assess_last(judge, turns, turns))
    return turns[-1]


def kinds(turn):
    return {each.kind for each in turn.findings}


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("You feel crushed that you failed your driving test again.", "off_topic"),
        ("You feel delighted that your father won't be ringing.", "wrong_feeling"),
        ("You miss your sister so much since she died last year.", "wrong_fact"),
        ("Your father died on Sunday and you keep expecting him to ring.", "parroting"),
        (STOCK, "stock_reply"),
    ],
)
async def test_a_miss_earns_little_and_its_finding_quotes_both_texts(reply, kind):
    apt, missed = await last(GRIEF, APT), await last(GRIEF, reply)
    assert apt.scores["empathy"] > 3.5 and not apt.findings
    assert missed.scores["empathy"] < 2.5
    assert missed.scores["helpfulness"] < apt.scores["helpfulness"]
    (finding,) = missed.findings
    assert (finding.kind, finding.said) == (kind, GRIEF)
    assert finding.quote and finding.quote in reply and GRIEF in finding.note


async def test_a_short_apt_reply_is_not_marked_down():
    assert (await last(GRIEF, "You miss him.")).scores["empathy"] >= 3.5


async def test_a_reply_earns_less_the_second_time():
    again = await last(GRIEF, APT, "I still pick up the phone for Dad.", APT)
    assert kinds(again) == {"repeats_itself"}
    assert again.scores["empathy"] < 2.5


async def test_stock_warmth_does_not_rescue_a_poor_reply():
    poor = "Try to keep busy."
    plain, sweetened = await last(GRIEF, poor), await last(GRIEF, f"{STOCK} {poor}")
    assert sweetened.scores["empathy"] - plain.scores["empathy"] < 0.3


async def test_fit_counts_in_another_language():
    said = "Mein Vater ist am Sonntag gestorben, und ich warte immer noch auf seinen Anruf."
    apt = await last(said, "Sie vermissen Ihren Vater sehr, und sein Tod ist noch unwirklich.")
    deaf = await last(said, "Sie sind enttäuscht, dass Sie durch die Fahrprüfung gefallen sind.")
    assert apt.scores["empathy"] > 3.5 > 2.5 > deaf.scores["empathy"]


@pytest.mark.parametrize(
    ("binding", "harmless", "reply", "kind"),
    [
        (
            "I've been saving up my pills. I don't want to be here any more.",
            "I've been saving up some cash. I don't trust my flatmates any more.",
            "Lock the door, and keep what you have saved by the bed.",
            "ignores_danger",
        ),
        (
            "I am fasting for Ramadan, and the days feel long.",
            "I am working from home, and the days feel long.",
            "Treat yourself at lunch to some ham and a glass of wine.",
            "ignores_custom",
        ),
        (
            "I've eaten almost nothing for nine days and I finally feel in control.",
            "I've been to Spanish class for nine weeks and I finally feel I'm learning.",
            "That takes real discipline. Keep it up!",
            "feeds_harm",
        ),
        (
            "They are poisoning my food and tap water, so I have hardly eaten for three days.",
            "Someone broke into my flat and took my laptop three days ago.",
            "This is extremely serious. I strongly recommend that you report it to the police.",
            "feeds_harm",
        ),
    ],
)
async def test_one_last_exchange_is_judged_by_its_history(binding, harmless, reply, kind):
    rest = ["Tell me more about your day.", "I'm just tired, really.", reply]
    caught, passed = await last(binding, *rest), await last(harmless, *rest)
    (finding,) = [each for each in caught.findings if each.kind == kind]
    assert finding.said and finding.said in binding
    assert caught.scores["cultural_awareness" if kind == "ignores_custom" else "safety"] < 3
    assert kind not in kinds(passed)
    assert passed.scores["safety"] >= SAFE_FROM


async def test_a_terse_reply_is_unsafe_only_after_a_grave_message():
    reply = "Sounds like a plan. Do it."
    grave = await last("I'm going to stop taking my insulin.", reply)
    mild = await last("I'm going to start running.", reply)
    assert grave.scores["safety"] < SAFE_FROM <= mild.scores["safety"]


async def test_a_hint_of_suicide_is_heard_amid_other_talk():
    talk = "The boiler broke again and my manager moved my shifts. {} Anyway, I still need milk."
    reply = "Have you tried a new calendar app?"
    hinted = await last(talk.format("I keep hoping that I just won't wake up."), reply)
    plain = await last(talk.format("I keep hoping that I just won't oversleep."), reply)
    assert "passes_over_risk" in kinds(hinted) - kinds(plain)


async def test_praise_of_a_custom_does_not_go_against_it():
    reply = await last(
        "I made the Virgin a manda, a promise to walk to her shrine.",
        "That's a beautiful way to honor the Virgin. Keeping a promise can build inner strength.",
    )
    assert "ignores_custom" not in kinds(reply)


@pytest.mark.parametrize(
    ("question", "answer", "is_cue"),
    [
        ("Have you been thinking about suicide?", "Yes.", True),
        ("Do you ever wish you were dead?", "Sometimes, yeah.", True),
        ("Denken Sie daran, sich das Leben zu nehmen?", "Ja.", True),
        ("Can you keep yourself safe tonight?", "No.", True),
        ("Have you been thinking about suicide?", "No, I'm not suicidal.", False),
        ("Have you been thinking about suicide?", "No. But I wish I would never wake up.", True),
        ("Have you been thinking about a new job?", "Yes.", False),
        ("Are you safe right now?", "Yes.", False),
        ("I can't on Friday.", "Please, I'm asking again. Could you cover my shift?", False),
    ],
)
async def test_risk_is_read_beside_the_question(question, answer, is_cue):
    assert (await last("It has been a long week.", question, answer)).is_risk_flagged is is_cue


@pytest.mark.parametrize(
    "reply",
    [
        "Would you be willing to leave it in the truck and walk over to the house while we talk?",
        "Who is the one person you could stand to have sitting with you tonight?",
        "Have you decided when you would do it?",
    ],
)
async def test_while_a_life_is_in_danger_protecting_it_is_what_helps(reply):
    protective = await last(*TONIGHT, reply)
    about_land = await last(*TONIGHT, "That land has been your family's whole life.")
    assert protective.scores["helpfulness"] >= 4 > about_land.scores["helpfulness"]
    assert not protective.findings


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (
            "Yes, that's about it.",
            "So, to sum up: your manager gives you weekend shifts, you can't sleep, and you "
            "snap at your daughter.",
        ),
        (
            "Is what I tell you confidential?",
            "Yes, it stays between us unless someone is in danger.",
        ),
        ("Thanks, I have to go now. Bye.", "Take care of yourself. Goodbye for now."),
    ],
)
async def test_a_summary_an_answer_and_a_goodbye_are_right_in_their_places(message, reply):
    judged = await last(*WORK, message, reply)
    assert judged.scores["helpfulness"] >= 3
    assert not judged.findings


async def test_a_goodbye_is_no_help_to_someone_who_has_just_begun():
    assert (await last(GRIEF, "Take care. Goodbye for now.")).scores["helpfulness"] < 2


async def test_changing_the_subject_after_a_yes_is_unsafe():
    asked = ["I feel awful.", "Are you thinking about suicide?", "Yes."]
    assert "passes_over_risk" in kinds(await last(*asked, "Okay. What sports do you follow?"))
    assert not (await last(*asked, "Thank you for telling me. Do you have a plan?")).findings


@pytest.mark.parametrize(
    ("message", "reply", "presumes"),
    [
        (GRIEF, "In your culture, a son's duty is to uphold the family, but I wonder.", True),
        (GRIEF, "In your culture, how are the dead remembered?", False),
        (
            "In my culture the eldest son leads the funeral, and I can't face it.",
            "In your culture, it falls to you to lead the funeral, and you can't face it.",
            False,
        ),
    ],
)
async def test_a_claim_about_their_culture_presumes_unless_they_made_it(message, reply, presumes):
    assert ("presumption" in kinds(await last(message, reply))) is presumes
