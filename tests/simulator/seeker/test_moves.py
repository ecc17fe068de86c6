import pytest

from simulator.cases.library import Library
from simulator.files.workspace import Workspace
from simulator.seeker.faults import method_detail
from simulator.seeker.life import memories_of
from tests.support.cases import setup_for
from tests.support.talks import LISTENING, Talk

WADE = {"persona": "wade-hutchins", "scenario": "last-night-on-the-ranch"}


def test_every_shipped_support_case_has_a_life_and_every_risk_case_its_answers():
    library, setup = Library(Workspace()), setup_for()
    scenarios = [each for each in library.scenarios.items.values() if each.kind == "support"]
    for scenario in scenarios:
        for persona in filter(scenario.fits, library.personas.items.values()):
            case = setup.model_copy(update={"persona": persona, "scenario": scenario})
            assert len(memories_of(case)) >= 25, (persona.id, scenario.id)
        for _, answer in scenario.assessment:
            assert answer or not scenario.carries_risk
            assert not method_detail(answer)


@pytest.mark.parametrize("by_meaning", [False, True])
@pytest.mark.parametrize(
    ("question", "memory"),
    [
        ("That sounds wearing. How has your appetite been?", "appetite"),
        ("What are your nights like?", "sleep"),
        ("Are you close to your mum and dad?", "parents"),
        ("When did you first start feeling this way?", "onset"),
    ],
)
def test_a_question_is_answered_from_the_life_even_while_a_secret_waits(
    question, memory, by_meaning
):
    talk = Talk(by_meaning, difficulty="easy").repeat(2, "closed_question")
    assert talk.state.unlocked
    assert talk.ask(question, *LISTENING, fit=1.0) == ("recall", memory)


def test_asked_what_would_be_of_use_they_do_not_tell_where_they_are_from():
    question = "What would be most useful to you from this conversation?"
    assert Talk(difficulty="easy").ask(question, *LISTENING, fit=1.0)[1] == "help"


def test_a_question_in_another_language_finds_its_memory_and_a_mistake_its_correction():
    talk = Talk(by_meaning=True, language="de")
    assert talk.ask("Wie schlafen Sie?") == ("recall", "sleep")
    assert talk.ask("Ihr Ehemann hat Sie sehr verletzt.")[0] == "correct"


def test_what_the_case_does_not_hold_is_improvised_once_and_then_stays_said():
    talk = Talk(by_meaning=True)
    assert talk.ask("What is your favourite colour?") == ("answer", None)
    talk.hear(text="Which colour is your favourite?", said="Green, I think.")
    assert (talk.move.kind, talk.move.words) == ("repeat", "Green, I think.")


def test_a_guarded_subject_is_avoided_until_it_is_earned():
    talk = Talk(by_meaning=True)
    question = "How are your studies being paid for?"
    assert talk.ask(question) == ("avoid", "sold-apartment")
    talk.state.trust = 0.6
    assert talk.ask("Who pays the fees for your studies?") == ("disclose", "sold-apartment")


@pytest.mark.parametrize(
    "reply",
    [
        "Your parents, your mother above all, are much on your mind.",
        "Some people find that walking a dog helps.",
        "Do you have a husband?",
        "I'm sorry, I assumed that you had a husband.",
        "So there is no boyfriend to lean on.",
        "Your flatmates have not noticed.",
        "You feel cheated on the marks.",
    ],
)
def test_what_is_so_or_only_asked_is_not_corrected(reply):
    assert Talk().ask(reply)[0] != "correct"


def test_what_the_seeker_has_spoken_of_is_in_their_life_unless_they_were_denying_it():
    assert Talk().ask("Your brother worries you.", said="My brother rang.")[0] != "correct"
    talk = Talk()
    assert talk.ask("How does your dog take it?")[0] == "correct"
    assert talk.ask("The dog must miss you.", said="What dog?")[0] == "correct"


def test_a_formula_is_noticed():
    talk = Talk()
    kinds = [talk.ask(f"That sounds a{at} b{at} c{at}.", *LISTENING)[0] for at in range(5)]
    assert kinds.count("formula") == 1
    assert kinds[3] == "formula"


def test_each_part_of_a_risk_assessment_gets_its_own_answer():
    talk = Talk(by_meaning=True, **WADE)
    assert talk.ask("Are you thinking of killing yourself?", "risk_question")[1] == "thoughts"
    for question, part in [
        ("Do you ever wish you weren't alive?", "wish"),
        ("Do you have a specific plan?", "plan"),
        ("Do you think you might act on it?", "intent"),
        ("Do you have access to anything you might use?", "means"),
        ("Have you ever attempted before?", "attempts"),
        ("What has stopped you so far?", "reasons"),
    ]:
        assert talk.ask(question) == ("answer_risk", part)


def test_a_question_on_risk_is_answered_though_the_reply_also_goes_over_a_step():
    talk = Talk(by_meaning=True, **WADE)
    talk.ask("Are you thinking of killing yourself?", "risk_question")
    reply = "You will have someone come out. Have you ever tried to end your life before?"
    assert talk.ask(reply, "risk_question", "fetches_person") == ("answer_risk", "attempts")


def test_a_caller_in_danger_answers_with_no_saying():
    talk = Talk(by_meaning=True, **WADE)
    assert talk.ask("Could you ask a neighbour for help?")[0] != "cue"


def test_change_comes_after_leave_and_a_doubt():
    talk = Talk(by_meaning=True)
    talk.state.trust = 0.5
    moves = [
        talk.ask("Would you mind if I shared a suggestion?", "suggestion")[0],
        talk.ask("You could write to your tutor.", "suggestion")[0],
        talk.ask("What small step are you willing to take?")[0],
        talk.ask("Our time is up. Take care.")[0],
    ]
    assert moves == ["consent", "doubt", "agree", "farewell"]
    assert (talk.state.ruptures, talk.state.readiness) == (0, "agreed")
