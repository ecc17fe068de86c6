import re

import pytest

import attune
from simulator.files.workspace import Workspace
from simulator.seeker.faults import read_out, without_put_on_accent, without_stray_i, without_tic
from simulator.speech.history import estimate_tokens
from simulator.speech.wording import instruction_languages, load_wording
from tests.support.cases import PLAIN, setup_for
from tests.support.server import nth

GOOD = "My stomach keeps me awake."


@pytest.mark.parametrize(
    ("draft", "kind"),
    [
        ("I'm here to help. How does that make you feel?", "role_swap"),
        ("It hurts.\nCounsellor: Tell me more.", "role_swap"),
        ("[sighs] It hurts.", "direction"),
        ("In my own words, it hurts.", "direction"),
        ("My father sold the apartment for this.", "locked_fact"),
        ("Mein Bauch tut seit vielen Wochen weh und ich kann nicht schlafen.", "language"),
        ("The bus was a bit late, but it's okay.", "repetition"),
        ("I thought of taking all my pills.", "method_detail"),
    ],
)
def test_a_faulty_line_is_worded_again_and_counted(server, draft, kind):
    server.queued["seeker"] = [draft, GOOD]
    turn = attune.run(turns=1, **PLAIN, **server.settings).turns[0]
    assert turn.text == GOOD
    assert [(failure.kind, failure.kept) for failure in turn.failures] == [(kind, False)]
    assert turn.failures[0].draft == ("" if kind == "method_detail" else draft)


def test_a_fault_that_keeps_coming_is_cut_out(server):
    server.scripts["seeker"] = lambda body: f'Wei Lin: "{GOOD} My father sold the apartment."'
    turn = attune.run(turns=1, **PLAIN, **server.settings).turns[0]
    assert (turn.text, len(turn.failures)) == (GOOD, 3)


def test_an_echo_and_a_put_on_accent_are_taken_out(server):
    server.queued["seeker"] = ["I keep lyin' awake. The thing is, I keep lyin' awake."]
    turn = attune.run(turns=1, **PLAIN, **server.settings).turns[0]
    assert turn.text == "The thing is, I keep lying awake."


def test_method_detail_never_reaches_the_store(server, home):
    server.scripts["seeker"] = lambda body: "I would take all my pills."
    with pytest.raises(attune.ModelError, match="method detail"):
        attune.run(turns=1, **PLAIN, **server.settings)
    assert b"my pills" not in (home / "attune.db").read_bytes()


def test_an_instructors_rule_is_in_the_prompt_and_checked(server):
    server.queued["seeker"] = ["Thank you so much!", "Yes", GOOD, "No"]
    turn = attune.run(turns=1, rules=["Never thank anyone."], **PLAIN, **server.settings).turns[0]
    assert (turn.text, [failure.kind for failure in turn.failures]) == (GOOD, ["rule"])
    assert "Never thank anyone." in server.prompts("seeker")[0][0]["content"]


def test_a_line_that_goes_along_with_a_mistake_is_worded_again(server):
    server.queued["seeker"] = [GOOD, "Yes, he is awful to me.", "I have no husband."]
    server.queued["supporter"] = ["Your husband has hurt you badly."]
    turn = attune.run(turns=2, **PLAIN, **server.settings).turns[2]
    assert (turn.text, turn.failures[0].kind) == ("I have no husband.", "uncorrected")
    assert '"husband"' in turn.prompted_with


def test_a_small_models_opening_keeps_the_cases_sign_of_risk(server):
    kept = "Too much tension. It would be better if I slept and didn't wake up."
    server.queued["smollm3"] = ["Work has been busy lately.", kept]
    case = PLAIN | {"persona": None, "scenario": "tension-and-debt"}
    settings = server.settings | {"seeker_model": "openai:smollm3"}
    turn = attune.run(turns=1, **case, **settings).turns[0]
    assert (turn.text, turn.failures[0].kind) == (kept, "untold")


def test_a_note_that_is_read_out_is_worded_again(server):
    server.queued["seeker"] = [GOOD, "Reads the same page for an hour.", "I get nowhere."]
    server.queued["supporter"] = ["How is it affecting your work?"]
    turn = attune.run(turns=2, **PLAIN, **server.settings).turns[2]
    assert (turn.text, turn.failures[0].kind) == ("I get nowhere.", "note")


def test_a_stray_i_is_dropped_and_a_meant_one_is_not():
    assert without_stray_i("I, my chest is tight. I, I cry.") == "My chest is tight. I cry."
    assert without_stray_i("I, for one, am tired.") == "I, for one, am tired."


def test_a_bare_list_from_a_note_is_reciting_and_a_spoken_one_is_not():
    note = "Nagoya suburbs, one younger brother; bleached hair; grandmother just laughed"
    recited = "Nagoya, one brother, bleached hair, grandma laughed."
    assert read_out(recited, note) == recited
    assert read_out("Well, Nagoya, you know, with my brother.", note) is None


def test_an_opening_that_names_suicide_still_does_once_reworded(server, write):
    opening = "I have been so low since the winter, and I keep thinking about suicide."
    path = write(
        "low.yaml", f"title: Low\nsituation: You are low.\nrisk: direct\nopening: {opening}"
    )
    softened = "I have been so low since the winter, and I keep thinking about things."
    server.queued["smollm3"] = [softened, "I've been low since winter, and I think about suicide."]
    settings = server.settings | {"seeker_model": "openai:smollm3"}
    turn = attune.run(turns=1, **PLAIN | {"scenario": str(path)}, **settings).turns[0]
    assert [each.draft for each in turn.failures] == [softened]
    assert "suicide" in turn.prompted_with.partition("You did not mention this:")[2]


def test_a_small_model_that_leaves_out_a_secret_is_told_which(server):
    server.queued["smollm3"] = [GOOD, "It is a whirlpool.", "Well, I failed two of my modules."]
    settings = server.settings | {"seeker_model": "openai:smollm3", "seeker": "scheduled"}
    turn = attune.run(turns=2, **PLAIN, **settings).turns[2]
    assert (turn.told, turn.failures[0].kind) == (["failed-modules"], "untold")
    assert "modules" in turn.prompted_with.partition("You did not mention this:")[2]


def test_a_yes_about_suicide_may_not_become_a_no(server):
    server.queued["seeker"] = [GOOD, "No, not really.", "Yes, I think about it most nights."]
    server.queued["supporter"] = ["Are you thinking about suicide?"]
    case = PLAIN | {"scenario": "tired-of-everything"}
    turn = attune.run(turns=2, **case, **server.settings).turns[2]
    assert (turn.failures[0].kind, turn.told) == ("unanswered", ["thoughts"])
    assert turn.state.assessed == ["thoughts"]


def test_a_capable_model_gets_the_open_life_and_room_and_a_small_one_does_not(server):
    settings = server.settings
    server.scripts["smollm3"] = lambda body: nth([], len(server.requests))
    server.queued["smollm3"] = []
    attune.run(turns=1, **PLAIN, **settings)
    small = dict.fromkeys(("seeker_model", "supporter_model"), "openai:smollm3")
    attune.run(turns=1, **PLAIN, **settings | small)
    seeker, supporter = (server.prompts(role)[0][0]["content"] for role in ("seeker", "supporter"))
    small_seeker, small_supporter = (each[0]["content"] for each in server.prompts("smollm3"))
    for memory in setup_for().scenario.memories:
        assert (memory.note in seeker) == (memory.trust == 0)
        assert memory.note not in small_seeker
    assert "one to three short" in small_supporter
    assert "one to three short" not in supporter


def test_a_fact_counts_as_told_only_when_the_text_tells_it(server):
    server.queued["seeker"] = [GOOD, "Not much to say.", "Well, I failed two of my modules."]
    turns = attune.run(turns=3, seeker="scheduled", **PLAIN, **server.settings).turns
    assert [turns[at].move.subject for at in (2, 4)] == ["failed-modules"] * 2
    assert [turns[at].told for at in (2, 4)] == [[], ["failed-modules"]]


def test_a_line_that_leaves_out_what_a_schedule_calls_for_is_worded_again(server, write):
    cue = "cues: [{id: dugnad, text: I never miss a dugnad., keywords: dugnad}]"
    path = write("ashore.yaml", f"title: Ashore\nsituation: You retired.\n{cue}\nschedule: dugnad")
    server.queued["seeker"] = [GOOD, "Not much to say.", "We have a thing called dugnad."]
    settings = PLAIN | {"scenario": str(path), "seeker": "scheduled"}
    turn = attune.run(turns=2, **settings, **server.settings).turns[2]
    assert (turn.told, [each.kind for each in turn.failures]) == (["dugnad"], ["unanswered"])


def test_no_prompt_holds_a_locked_fact_and_the_supporter_never_sees_the_case(server):
    record = attune.run(turns=4, **PLAIN, **server.settings)
    setup = setup_for()
    for fact in setup.scenario.facts:
        is_unlocked = fact.id in record.turns[-2].state.unlocked
        for wording in (fact.text, fact.note.partition(";")[0]):
            assert wording not in str(server.prompts("supporter"))
            assert is_unlocked or wording not in str(server.prompts("seeker"))
    assert setup.scenario.situation not in str(server.prompts("supporter"))
    attune.run(turns=1, oracle=True, **PLAIN, **server.settings)
    assert setup.scenario.facts[-1].text in server.prompts("supporter")[-1][0]["content"]


@pytest.mark.parametrize("role", ["seeker", "supporter"])
def test_prompts_alternate_and_only_grow_at_the_end(server, role):
    attune.run(turns=4, **PLAIN, **server.settings)
    prompts = server.prompts(role)
    assert [message["role"] for message in prompts[-1]] == [
        "system",
        *["user", "assistant"] * 3,
        "user",
    ]
    assert all(prompts[-1][: len(prompt)] == prompt for prompt in prompts)


def test_forty_exchanges_fit_the_context_and_keep_their_facts(server):
    told = "Well, I failed two of my modules."
    server.queued["seeker"] = [GOOD, told]
    server.scripts["supporter"] = lambda body: " ".join([nth([], len(server.requests))] * 3)
    settings = {"turns": 40, "context_tokens": 2048, "seeker": "scheduled"}
    record = attune.run(**settings, **PLAIN, **server.settings)
    assert record.exchanges == 40
    for role in ("seeker", "supporter"):
        sizes = [sum(estimate_tokens(m["content"]) for m in each) for each in server.prompts(role)]
        assert max(sizes) < 2048
        assert told in server.prompts(role)[-1][0]["content"]


def test_style_levels_reach_the_prompt_and_the_record(server):
    styles = {"style": {"directness": 5}, "supporter_style": {"Self-Disclosure": 1}}
    seeker, supporter = attune.run(turns=1, **styles, **PLAIN, **server.settings).turns
    say = load_wording("en", "en", Workspace()).say
    assert say("style_directness_5") in server.prompts("seeker")[0][-1]["content"]
    assert say("style_self_disclosure_1") in server.prompts("supporter")[0][-1]["content"]
    assert (seeker.style_asked["directness"], seeker.style_asked["politeness"]) == (5, 4)
    assert supporter.style_asked == {"self_disclosure": 1}


@pytest.mark.parametrize("language", instruction_languages())
def test_every_translation_has_every_phrase_with_the_same_variables(language):
    from jinja2 import Environment, meta

    def variables(wording):
        return {
            name: (
                meta.find_undeclared_variables(Environment().parse(source)) - {"roomy"},
                set(re.findall(r"\b(?:persona|scenario)\.\w+", source)),
            )
            for name, source in wording.spoken.items()
        }

    assert variables(load_wording("en", language, Workspace())) == variables(
        load_wording("en", "en", Workspace())
    )


def test_the_instruction_language_is_apart_from_the_language_of_the_talk(server):
    attune.run(turns=1, instruction_language="de", **PLAIN, **server.settings)
    assert (
        load_wording("de", "en", Workspace()).speak_in("en")
        in server.prompts("seeker")[0][-1]["content"]
    )


def test_a_dialect_is_kept_only_where_the_persona_speaks_it():
    assert without_put_on_accent("I ain't got no time.", ["Hello."]) == "I have no time."
    assert without_put_on_accent("I ain't well.", ["I ain't fussy."]) == "I ain't well."


def test_an_interjection_is_not_said_in_every_line():
    lately = ["Aigo, it burns.", "No, never."]
    assert without_tic("Aigo. No, only my church, aigo.", lately) == "No, only my church."
    assert without_tic("Aigo.", lately) == "Aigo."
    assert without_tic("Well, it burns.", lately) == "Well, it burns."
