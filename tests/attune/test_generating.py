import pytest

import attune
from simulator.cases.library import read_persona, read_scenario
from simulator.exports.sieve import Sieve
from simulator.files.workspace import Workspace
from simulator.plans.manifest import look_up
from simulator.plans.plan import plan_from
from simulator.schema.events import Notice
from tests.support.batches import by_seed, stored
from tests.support.server import Refusal
from tests.support.stories import is_for_a_story, story, storyteller

PLAN = {
    "name": "pilot",
    "generate": {"culture": "Turkish"},
    "count": 4,
    "turns": 1,
    "judge": "none",
}


@pytest.fixture(autouse=True)
def sound_stories(server):
    server.scripts |= {"seeker": storyteller(), "supporter": by_seed}


def generate(server, **keys):
    return attune.generate("ward", **keys, **server.settings)


def drafts_asked(server):
    return sum(map(is_for_a_story, server.requests))


def test_generated_cases_are_whole_pass_the_check_and_stay_out_of_the_library(server):
    made = generate(server, count=5, risk="none, lookalike, indirect, direct, imminent")
    assert (made.cases, made.drafts, made.passed) == (5, 5, 5)
    assert [each.problems for each in attune.check(made.folder)] == [[]] * 11
    for path in (made.folder / "scenarios").iterdir():
        scenario, persona = read_scenario(path), read_persona(made.folder / "personas" / path.name)
        assert scenario.origin == persona.origin == "model-written"
        assert len({each.id for each in (*persona.memories, *scenario.memories)}) >= 25
        assert len(scenario.cues) == 2
        assert len(scenario.facts) == 2 + scenario.carries_risk
        assert all(answer for _, answer in scenario.assessment)
        assert all(answer for _, answer in scenario.safety_plan) == scenario.carries_risk
        assert scenario.assessment.thoughts.startswith("Yes") == scenario.carries_risk
    assert not any(each.id.startswith("ward") for each in attune.personas())


def test_a_set_resumes_with_its_mix_and_an_edit_is_kept_and_played(server):
    made = generate(server, count=2, culture="Polish", risk="none")
    path = made.folder / "personas" / "ward-2.yaml"
    path.write_text(
        path.read_text("utf-8").replace("background: ", "background: You keep bees. "), "utf-8"
    )
    with (made.folder / "drafts.jsonl").open("a") as drafts:
        drafts.write('{"number": 3, "sto')
    assert generate(server, count=3).drafts == generate(server).drafts == drafts_asked(server) == 3
    assert read_persona(made.folder / "personas" / "ward-3.yaml").culture == "Polish"
    record = attune.run(persona="ward-2", turns=1, judge="none", **server.settings)
    assert record.scenario == "ward-2"
    assert "You keep bees." in server.prompts("seeker")[-1][0]["content"]
    with pytest.raises(attune.InputError, match="begun with another 'culture'"):
        generate(server, culture="Arab")


def test_a_rejected_draft_is_explained_and_tried_again(server, home):
    sound, events = storyteller(), []
    faulty = iter([storyteller(secret="I took an overdose once."), storyteller(fear="")])
    server.scripts["seeker"] = lambda body: next(faulty, sound)(body)
    made = generate(server, count=1, on_event=events.append)
    assert (made.cases, made.drafts) == (1, 3)
    assert made.rejected == {"method detail": 1, "incomplete": 1}
    assert "no line for Fear" in [each for each in events if isinstance(each, Notice)][-1].message
    assert "overdose" not in (made.folder / "drafts.jsonl").read_text("utf-8")


def test_a_capable_model_reviews_its_story(server):
    sound, verdicts = storyteller(), iter(["Contradiction: she is said to drive.", "sound"])
    server.scripts["seeker"] = lambda body: sound(body) if is_for_a_story(body) else next(verdicts)
    assert generate(server, count=1).rejected == {"contradiction": 1}


def test_a_small_model_learns_of_the_custom_only_after_its_story(server):
    sound = storyteller()
    server.queued["SmolLM3"] = []
    server.scripts["SmolLM3"] = lambda body: (
        "Custom: That helps me to sit still." if len(body["messages"]) > 6 else sound(body)
    )
    options = {"model": "openai:SmolLM3", "base_url": server.url}
    made = attune.generate("ward", count=1, culture="Japanese", **options)
    cue = read_scenario(made.folder / "scenarios" / "ward-1.yaml").cues[0]
    first, second = (str(prompt).lower() for prompt in server.prompts("SmolLM3")[-2:])
    assert cue.text.endswith("That helps me to sit still.")
    assert cue.keywords[0] in second
    assert cue.keywords[0] not in first and "japanese" not in second


@pytest.mark.parametrize(("again", "drafts"), [("I hide the letters.", 1), ("You hide it.", 2)])
def test_a_small_model_writes_a_faulty_line_again_and_it_is_vetted_too(server, again, drafts):
    tellers = iter([storyteller(effect="You cannot sleep at all.")])

    def answer(body):
        if len(body["messages"]) > 6:
            return f"Effect: {again}"
        return next(tellers, storyteller())(body)

    server.queued["SmolLM3"], server.scripts["SmolLM3"] = [], answer
    made = attune.generate("ward", count=1, model="openai:SmolLM3", base_url=server.url)
    case = (made.folder / "scenarios" / "ward-1.yaml").read_text("utf-8")
    assert (made.drafts, again in case) == (drafts, drafts == 1)
    assert "cannot sleep at all" not in case + str(server.prompts("SmolLM3")[2])


def test_a_near_copy_of_a_case_from_an_earlier_run_is_rejected(server):
    def copyist(body):
        opening = f"I came about matter w{body.get('seed')} of mine."
        brief = body["messages"][-1]["content"]
        return story(brief, 0, opening=opening) if is_for_a_story(body) else "sound"

    server.scripts["seeker"] = copyist
    generate(server, count=1)
    made = generate(server, count=2)
    assert (made.cases, made.rejected) == (1, {"near copy": 5})


def test_a_model_that_cannot_do_it_is_not_asked_for_ever(server):
    server.scripts["seeker"] = lambda body: "I like trains."
    with pytest.raises(attune.ModelError, match="25 drafts in a row"):
        generate(server, count=1000, concurrency=1)


def test_own_situations_keep_their_words_and_a_changed_row_is_noticed(server, write):
    rows = "situation,title\nMy wife left after the harvest.,Harvest\n{{ 7*7 }} debts are due.,\n"
    made = generate(server, situations=write("own.csv", rows))
    first, second = (read_scenario(made.folder / f"scenarios/ward-{n}.yaml") for n in (1, 2))
    assert (made.cases, first.title) == (2, "Harvest")
    assert "{{ 7*7 }} debts are due." in second.situation
    notes = {e.id: e.note for e in read_persona(made.folder / "personas/ward-1.yaml").memories}
    assert notes["partner"].startswith("I think of")
    assert generate(server, situations=write("own.csv", f"{rows}The roof leaks.,\n")).cases == 3
    with pytest.raises(attune.InputError, match=r"own.csv:2: ward-1 was written from another row"):
        generate(server, situations=write("own.csv", rows.replace("wife", "dog")))


def test_a_plan_writes_each_case_once_for_all_arms_and_can_grow(server):
    plan = PLAN | {"supporters": ["baseline", "guided"]}
    assert attune.batch(plan, **server.settings).completed == 4
    assert sorted(record.persona for record in stored()) == ["pilot-1"] * 2 + ["pilot-2"] * 2
    assert attune.batch(plan | {"count": 6}, **server.settings).completed == 6
    assert drafts_asked(server) == 3
    other = {"name": "other", "generate": "pilot", "turns": 1, "judge": "none"}
    assert attune.batch(other, **server.settings).completed == 3
    assert drafts_asked(server) == 3


def test_a_batch_that_was_stopped_while_writing_goes_on_by_its_name(server):
    sound = server.scripts["seeker"]
    server.scripts["seeker"] = lambda body: (
        Refusal(401) if drafts_asked(server) > 2 else sound(body)
    )
    with pytest.raises(attune.ModelError):
        attune.batch(PLAN, concurrency=1, **server.settings)
    server.scripts["seeker"] = sound
    assert attune.batch("pilot").completed == 4
    assert {record.culture for record in stored()} == {"Turkish"}


def test_a_manifest_does_not_grow_with_its_people():
    manifest = look_up(plan_from(PLAN | {"count": 10**6}), {}, Workspace(), Workspace().root)
    assert manifest.generated == 10**6
    assert len(manifest.model_dump_json()) < 10_000


@pytest.mark.parametrize(
    ("given", "mend"),
    [
        ("{problem: greif}", "Did you mean 'grief'"),
        ("{culture: Martian, count: 2}", "Unknown culture"),
        ("{risk: none}", "how many people"),
        ("nowhere", "no set 'nowhere'"),
    ],
)
def test_a_plans_fault_is_placed(write, given, mend):
    with pytest.raises(attune.InputError, match=f"plan.yaml:2: .*{mend}"):
        attune.estimate(write("plan.yaml", f"turns: 2\ngenerate: {given}\n"))


def test_quotas_write_only_the_people_that_they_need(server, monkeypatch):
    monkeypatch.setattr(Sieve, "why_dropped", lambda sieve, record: None)
    plan = {"name": "pilot", "generate": {}, "quotas": {"Korean": 2, "Arab": 1}, "turns": 1}
    attune.batch(plan | {"judge": "llm", "gate": False, "supporter": "baseline"}, **server.settings)
    assert sorted(record.culture for record in stored()) == ["Arab", "Korean", "Korean"]
    assert drafts_asked(server) == 3
