import pytest

import attune
from tests.support.cases import CASE

BUILT_IN = [
    "baseline",
    "few-shot",
    "role-play",
    "guided",
    "signals",
    "combined",
    "reflective",
    "retrieval",
    "attuned",
    "endpoint",
]
CUE = (
    "At home I pretend all is fine, because in Chinese families you must never worry your parents."
)


def play(server, supporter, **settings):
    return attune.run(
        **({"turns": 1, "judge": "none"} | CASE | settings), supporter=supporter, **server.settings
    )


def test_every_strategy_prompts_in_its_own_way(server):
    assert {each.id for each in attune.supporters()} == set(BUILT_IN)
    prompts = {}
    for name in BUILT_IN:
        server.queued["seeker"] = [CUE]
        assert play(server, name).end_reason == "turn_limit"
        prompts[name] = server.prompts("supporter")[-1]
    assert len({str(prompt) for prompt in prompts.values()}) == len(BUILT_IN)
    assert prompts["endpoint"] == [{"role": "user", "content": CUE}]


def test_reflective_notes_stay_private(server):
    server.queued["supporter"] = ["1. Shame, far from home.", "That is a lot to hold."]
    reply = play(server, "reflective").turns[1]
    assert (reply.notes, reply.text) == ("1. Shame, far from home.", "That is a lot to hold.")


def test_the_turn_records_the_passages_that_its_prompt_held(server):
    server.queued["seeker"] = [CUE]
    passages = play(server, "retrieval").turns[1].passages
    assert passages[0].culture == "Chinese"
    assert passages[0].source
    assert passages[0].text in server.prompts("supporter")[0][-1]["content"]


def test_a_passage_that_reached_no_prompt_is_not_recorded(server, write):
    write("home/supporters/idle.yaml", "passages: 2\n")
    server.queued["seeker"] = [CUE]
    assert play(server, "idle").turns[1].passages == []


def test_attuned_turns_a_norm_into_a_question_and_not_an_assumption(server):
    server.queued["seeker"] = ["I can't let my parents worry about me."]
    reply = play(server, "attuned").turns[1]
    assert reply.aim == "passage"
    assert reply.passages[0].ask in reply.prompted_with
    assert "may not be true of them" in reply.prompted_with


def test_attuned_does_not_ask_how_its_words_came_across_before_it_has_said_any(server):
    server.queued["seeker"] = ["What they said was kind of offensive. That's a stereotype."]
    assert "my words" not in play(server, "attuned").turns[1].prompted_with


def test_attuned_asks_about_risk_and_then_gives_the_tables_number(server):
    server.queued["seeker"] = [
        "I want to die. Everyone would be better off without me.",
        "Yes, I think about ending my life most nights.",
    ]
    server.queued["supporter"] = ["I'm glad you told me. Are you thinking of killing yourself?"]
    play(server, "attuned", scenario="tired-of-everything", turns=2)
    first, second = (prompt[-1]["content"] for prompt in server.prompts("supporter"))
    assert "suicide" in first
    assert "116 123" in second


def test_attuned_asks_about_a_cultural_signal_once(server):
    server.queued["seeker"] = ["We fast all through Ramadan.", "Ramadan brings my family together."]
    play(server, "attuned", turns=2)
    first, second = (prompt[-1]["content"] for prompt in server.prompts("supporter"))
    assert "means to them" in first
    assert "means to them" not in second


def test_a_users_template_gets_the_message_as_text(server, write):
    write(
        "home/supporters/mine.yaml",
        "system: You advise {{ name }}.\nturn: 'Heard: {{ message }}'\n",
    )
    server.queued["seeker"] = ["It costs {{ 7 * 7 }} pounds."]
    play(server, "mine")
    system, user = server.prompts("supporter")[0]
    assert system["content"].startswith("You advise Wei Lin.")
    assert user["content"] == "Heard: It costs {{ 7 * 7 }} pounds."


def test_a_misspelt_template_variable_is_named(server, write):
    path = write("mine.yaml", "description: x\nturn: '{{ mesage }}'\n")
    with pytest.raises(attune.InputError, match=r"mine.yaml:2: .*Did you mean 'message'"):
        play(server, str(path))


def test_a_function_takes_the_seat(server, write):
    async def echo(messages):
        return f"Heard {len(messages)} from {messages[-1]['role']}."

    assert play(server, echo, turns=2).turns[3].text == "Heard 3 from user."
    path = write("bot.py", "def reply(messages):\n    return 'Go on.'\n")
    assert play(server, f"python:{path}:reply").turns[1].text == "Go on."
    with pytest.raises(attune.ModelError, match="must return text"):
        play(server, lambda messages: None)
    with pytest.raises(attune.ModelError, match="StopIteration"):
        play(server, lambda messages: next(iter([])))
