import gzip
import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

import attune
from attune._live import LiveConversation
from attune._practice import take_over
from simulator.bundles.reading import Reader
from simulator.files.workspace import Workspace
from tests.support.batches import PLAN, by_seed, make_repeatable, stored
from tests.support.stories import is_for_a_story, storyteller
from tui.cli import app

BOT = """
import os, pathlib
pathlib.Path(__file__).with_name("ran").touch()
def reply(messages):
    if len(messages) > 1:
        raise ValueError(f"see {__file__} and http://inside.test/log")
    return "Go on. " + os.environ.get("MY_TOKEN", "")
"""
KEY = "a-very-private-token"


@pytest.fixture
def bundle(server, write, tmp_path, monkeypatch):
    """Of an unfinished batch, with a chatbot at an address and a function that has failed."""
    make_repeatable(server)
    monkeypatch.setenv("MY_TOKEN", KEY)
    arms = [
        {"name": "served", "model": "openai:supporter", "base_url": server.url},
        {"name": "coded", "supporter": f"python:{write('private/bot.py', BOT)}:reply"},
    ]
    plan = PLAN | {"supporters": None, "arms": arms, "personas": "wei-lin", "turns": 2}
    attune.batch(plan, model="openai:seeker", base_url=server.url)
    first = stored()[0]
    attune.rate(first.id, first.turns[1].id, rater="Ingrid Vik", edit="Tell me about that.")
    (tmp_path / "private/ran").unlink()
    return Path(attune.write_bundle("pilot", tmp_path).path)


def lines_of(bundle):
    return [json.loads(line) for line in gzip.decompress(bundle.read_bytes()).splitlines()]


def rewritten(bundle, lines):
    path = bundle.with_name("edited.jsonl")
    path.write_text("".join(json.dumps(each) + "\n" for each in lines), encoding="utf-8")
    return path


def said(records):
    return {each.id: [turn.text.replace(KEY, "[key]") for turn in each.turns] for each in records}


def test_another_lab_gets_the_records_and_nothing_private(bundle, server, tmp_path):
    text = gzip.decompress(bundle.read_bytes()).decode()
    for private in (KEY, str(tmp_path), server.url, "inside.test", "Ingrid"):
        assert private not in text
    lab = tmp_path / "lab"
    opened = attune.open_bundle(bundle, home=lab)
    assert (opened.conversations, opened.versions["attune"]) == (
        3,
        [stored()[0].versions["attune"]],
    )
    assert said(stored(lab)) == said(stored())
    assert stored(lab)[0].turns[1].ratings[0].rater == "rater 1"
    assert attune.rejudge("pilot", judge="fast", home=lab).judged == 2


def test_nothing_in_a_bundle_is_called_or_run(bundle, server, tmp_path):
    text = gzip.decompress(bundle.read_bytes()).decode()
    text = text.replace("python:bot.py", f"python:{tmp_path}/private/bot.py")
    text = text.replace('base_url": null', f'base_url": "{server.url}"')
    text = text.replace('"from_bundle": true', '"from_bundle": false')
    lab, calls = tmp_path / "lab", len(server.requests)
    attune.open_bundle(rewritten(bundle, map(json.loads, text.splitlines())), home=lab)
    attempts = [
        lambda: attune.batch("pilot", home=lab),
        lambda: attune.estimate("pilot", home=lab),
        lambda: attune.batch(PLAN | {"supporters": "all"}, home=lab),
        lambda: attune.resume(stored(lab)[1].id, home=lab),
        lambda: take_over(LiveConversation.stored(Workspace(lab), stored(lab)[0].id), 0),
    ]
    for attempt in attempts:
        with pytest.raises(attune.InputError, match="came in a bundle"):
            attempt()
    with pytest.raises(attune.InputError, match=r"(?s)served=CHATBOT.*--seeker-model.*coded="):
        attune.rerun("pilot", home=lab)
    assert len(server.requests) == calls
    assert not (tmp_path / "private/ran").exists()


def test_a_rerun_plays_the_same_cases_and_seeds_with_what_the_user_names(bundle, server, write):
    bot = write("mine.py", "def answer(messages): return 'And then?'")
    chatbots = [f"served=openai:supporter@{server.url}", f"coded=python:{bot}:answer"]
    flags = ["--model=openai:seeker", f"--base-url={server.url}"]
    for command in (["open", str(bundle), "--name=theirs"], ["rerun", "theirs", *chatbots, *flags]):
        result = CliRunner().invoke(app, ["bundle", *command])
        assert result.exit_code == 0, result.output
    served, coded = stored(batch="theirs-rerun")
    assert [turn.text for turn in served.turns] == [turn.text for turn in stored()[0].turns]
    assert (coded.arm, coded.turns[-1].text) == ("coded", "And then?")


def test_generated_cases_travel_with_their_records(server, tmp_path):
    server.scripts |= {"seeker": storyteller(), "supporter": by_seed}
    plan = {"name": "pilot", "generate": {"risk": "none"}, "count": 2, "turns": 1, "judge": "none"}
    attune.batch(plan, **server.settings)
    attune.open_bundle(attune.write_bundle("pilot", tmp_path).path, home=(lab := tmp_path / "lab"))
    server.requests.clear()
    assert attune.rerun("pilot", home=lab, **server.settings).state == "finished"
    assert not any(map(is_for_a_story, server.requests))
    before, after = (
        {(each.versions["scenario"], each.persona, each.settings.seed) for each in records}
        for records in (stored(), stored(lab, "pilot-rerun"))
    )
    assert after == before


def test_a_rerun_does_not_call_the_senders_writer_of_candidates(bundle, server):
    head, *rest = lines_of(bundle)
    model = {"spec": "openai:x", "base_url": server.url}
    rival = {"name": "spy", "strategy": {"id": "a"}, "model": model}
    head["plan"]["candidacy"] = {"rivals": [rival]}
    attune.open_bundle(rewritten(bundle, [head, *rest]), name="theirs")
    with pytest.raises(attune.InputError, match=r"Add:\n  spy=CHATBOT  \(it was openai:x\)$"):
        attune.rerun("theirs", ["served=local", "coded=local"], model="local")


def test_nothing_of_the_users_is_overwritten(bundle, write):
    before = stored()
    with pytest.raises(attune.InputError, match="--name"):
        attune.open_bundle(bundle)
    head, *rest = lines_of(bundle)
    head["plan"]["name"] = "other"
    with pytest.raises(attune.InputError, match=f"the id {before[0].id}"):
        attune.open_bundle(rewritten(bundle, [head, *rest]))
    attune.open_bundle(bundle, name="Copy")
    assert stored() == before
    assert stored(batch="copy")[2].branch.source == stored(batch="copy")[0].id
    with pytest.raises(attune.InputError, match="is not from a bundle"):
        attune.write_bundle("pilot", write("thesis.gz", "mine"))


def test_a_forged_or_damaged_bundle_is_refused_and_leaves_nothing(bundle, tmp_path):
    forgeries = {
        r":1: the plan's name": lambda lines: lines[0]["plan"].update(name="../up"),
        "newer Attune": lambda lines: lines[0].update(attune_bundle=2),
        r":2: the conversation's id": lambda lines: lines[1]["record"].update(id="../../x"),
        r":3: its turns": lambda lines: lines[2]["record"]["turns"].pop(0),
        r":3: '.*evidence": lambda lines: lines[2]["record"]["turns"][0].update(
            evidence={"risk": float("nan")}
        ),
        r":4: it branches": lambda lines: lines[3]["record"]["branch"].update(source="yours"),
        "cut short": lambda lines: lines.pop(),
        "taken out": lambda lines: lines.pop(2),
        "not a bundle": lambda lines: lines.pop(0),
    }
    for complaint, forge in forgeries.items():
        forge(lines := lines_of(bundle))
        with pytest.raises(attune.InputError, match=complaint):
            attune.open_bundle(rewritten(bundle, lines), home=tmp_path / "lab")
    bundle.write_bytes(gzip.compress(b" " * 2**25))
    with pytest.raises(attune.InputError, match="unpacks to far more"):
        attune.open_bundle(bundle, home=tmp_path / "lab")
    assert attune.batches(home=tmp_path / "lab") == attune.runs(home=tmp_path / "lab") == []


def test_blank_lines_are_passed_over_and_a_flood_of_them_is_refused(bundle, tmp_path):
    spaced = gzip.decompress(bundle.read_bytes()).replace(b"\n", b"\n \n")
    bundle.write_bytes(spaced)
    attune.open_bundle(bundle, home=tmp_path / "lab")
    assert len(attune.batches(home=tmp_path / "lab")) == 1
    bundle.write_bytes(gzip.compress(b"\n" * 2**22))
    with pytest.raises(attune.InputError, match="unpacks to far more"):
        attune.open_bundle(bundle, home=tmp_path / "other")


def test_opening_works_out_nothing_in_a_supporters_template(bundle):
    head, *rest = lines_of(bundle)
    endless = "{{ 9 ** (9 ** 9) }} {{ 'a' | center(99999999999) }}"
    head["plan"]["supporters"]["endpoint"]["system"] = endless
    assert attune.open_bundle(rewritten(bundle, [head, *rest]), name="theirs").conversations == 3


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.floats(0, 0.999), st.binary(max_size=4), st.booleans())
def test_any_damage_is_a_clear_error_or_none(bundle, where, patch, is_packed):
    whole = bundle.read_bytes() if is_packed else gzip.decompress(bundle.read_bytes())
    at, path = int(where * len(whole)), bundle.with_name("damaged")
    path.write_bytes(whole[:at] + patch + (whole[at + len(patch) :] if patch else b""))
    reader = Reader(path)
    try:
        assert len(list(reader.conversations(reader.plan()))) == 3
    except attune.InputError as error:
        assert str(error).startswith(str(path))
