"""Real Chroma and the real encoder."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import attune
from simulator.files.workspace import Workspace
from simulator.models.encoder import Encoder, shared_encoder
from simulator.norms.collection import built_in_documents
from simulator.norms.index import NormIndex
from simulator.norms.passages import About, Document

SAUNA = "Some Finnish men find it easier to talk about grief in the sauna than across a table."
QUERY = "I can only talk about my grief when I am in the sauna."
PDF = f"""%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <</Length {len(SAUNA) + 31}>> stream
BT /F 9 Tf 20 700 Td ({SAUNA}) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
startxref
0
%%EOF
"""


def test_every_built_in_passage_has_a_question_a_source_and_limits():
    passages = [passage for each in built_in_documents() for passage in each.passages()]
    assert len(passages) >= 120
    assert all("?" in each.ask and "http" in each.source and each.limits for each in passages)


def test_search_crosses_languages_and_keeps_to_the_known_culture():
    worry = "Zu Hause tue ich so, als wäre alles gut, damit meine Eltern sich keine Sorgen machen."
    assert attune.search_norms(worry, culture="Chinese")[0].culture == "Chinese"
    assert {each.culture for each in attune.search_norms(worry, culture="Mexican")} <= {
        "Mexican",
        None,
    }


@pytest.mark.parametrize(
    "message", ["Okay.", "The train to the airport leaves from platform nine."]
)
def test_nothing_is_returned_when_nothing_fits(message):
    assert attune.search_norms(message, culture="German") == []


@pytest.mark.parametrize(
    ("name", "content"),
    [("sauna.md", f"# Heat\n\n{SAUNA}"), ("sauna.txt", SAUNA), ("sauna.pdf", PDF)],
)
def test_the_index_follows_the_users_documents(write, home, name, content):
    assert attune.add_norms(write(name, content), culture="Finnish").passages == 1
    found = attune.search_norms(QUERY)[0]
    assert (found.text, found.source, found.culture) == (SAUNA, name, "Finnish")
    attune.remove_norms("sauna")
    assert SAUNA not in [each.text for each in attune.search_norms(QUERY)]
    assert list((home / "index").iterdir()) == []


def test_only_vectors_are_kept_and_the_files_of_an_earlier_release_go(write, home):
    attune.add_norms(write("sauna.md", SAUNA))
    write("home/index/6eba7075551f/segment/data_level0.bin", "what somebody once said")
    attune.search_norms(QUERY)
    (kept,) = (home / "index").iterdir()
    assert np.load(kept).shape == (1, 384)


def test_the_index_is_reused_until_the_encoder_changes(write, home, tmp_path, monkeypatch):
    attune.add_norms(write("sauna.md", SAUNA))

    def build(encoder):
        index = NormIndex(Workspace(), encoder)
        index.close()
        (kept,) = (home / "index").iterdir()
        return kept.stat().st_mtime_ns, index.version

    first = build(shared_encoder())
    assert build(shared_encoder()) == first
    other = Encoder("another")
    monkeypatch.setenv("ATTUNE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(other, "embed", lambda texts: np.ones((len(texts), 2), np.float32))
    assert build(other)[1] != first[1]


def test_documents_are_never_lost_or_overwritten(write):
    attune.add_norms(write("a/sauna.md", SAUNA))
    attune.add_norms(write("a/sauna.md", SAUNA))
    with pytest.raises(attune.InputError, match="Another document"):
        attune.add_norms(write("b/sauna.md", "Something else entirely."))
    with pytest.raises(attune.InputError, match="built in"):
        attune.remove_norms("german")
    with pytest.raises(attune.InputError, match="cannot read this PDF"):
        attune.add_norms(write("broken.pdf", "not a PDF"))


@given(
    st.lists(
        st.sampled_from(["word", "Ende.", "你好。", "\n\nnext", "long " * 90]),
        min_size=1,
        max_size=12,
    )
)
def test_cutting_a_document_loses_no_word(parts):
    body = " ".join(parts)
    passages = Document("d", About(), body).passages()
    assert " ".join(each.text for each in passages).split() == body.split()
