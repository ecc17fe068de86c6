"""Writes that the system refuses midway. A limit on file size stands in for the full disk."""

from contextlib import contextmanager
from types import SimpleNamespace

import numpy as np
import pytest

import attune
from simulator.base import languages
from simulator.files.workspace import Workspace
from simulator.norms.index import NormIndex
from tests.support.cases import PLAIN

resource = pytest.importorskip("resource")


@contextmanager
def room_for(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_run_stops_with_the_cause_and_resumes_with_its_turns(server):
    languages.detect_language("This unpacks it while there is room.")
    with pytest.raises(attune.StoreError, match="free space"), room_for(300_000):
        attune.run(**PLAIN, **server.settings, turns=12)
    (stopped,) = attune.runs()
    said = [turn.text for turn in attune.show(stopped.id).turns]
    finished = attune.resume(stopped.id)
    assert said and [turn.text for turn in finished.turns[: len(said)]] == said
    assert finished.exchanges == 12


def test_the_norm_index_works_without_room_and_leaves_no_broken_file(monkeypatch, tmp_path):
    monkeypatch.setenv("ATTUNE_CACHE", str(tmp_path / "cache"))
    flat = SimpleNamespace(name="flat", embed=lambda texts: np.ones((len(texts), 400), "float32"))
    with room_for(40_000):
        index = NormIndex(Workspace(), flat)
    assert index.search("I cannot tell my parents")
    index.close()
    assert list((tmp_path / "cache").rglob("*.npy")) == []


def test_the_language_detector_names_the_folder_that_lacks_room():
    with pytest.raises(attune.AttuneError, match="temporary folder"), room_for(300_000):
        languages._identifier.__wrapped__()
