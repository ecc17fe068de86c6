from attune.nodes import Node, diagram
from graphs.candidates import candidates_graph
from graphs.conversation import conversation_graph
from graphs.gated_reply import gated_reply_graph

SEAT = {"person_has_the_seat": "person_replies", "supporter_uses_norms": "retrieve"}
CHECKS = {
    "gate_is_on": "gated_reply",
    "judge_is_on": "ungated_reply",
    "otherwise": "unjudged_reply",
}
ONWARD = {"is_over": "close", "otherwise": "seeker_speaks"}


def edges(graph):
    found = {}
    for edge in graph.compile().get_graph().edges:
        found.setdefault(edge.source, {})[edge.data] = edge.target
    return found


def test_the_conversation():
    assert edges(conversation_graph()) == {
        "__start__": {
            "draft_is_pending or gate_is_on": "gated_reply",
            "judge_is_due": "judge_turns",
            "reply_is_unheard": "seeker_reacts",
            "candidate_is_due": "candidates",
            "is_over": "close",
            "seeker_is_next": "seeker_speaks",
            **SEAT,
            "judge_is_on": "ungated_reply",
            "otherwise": "unjudged_reply",
        },
        "seeker_speaks": {"judge_is_due": "judge_turns", "is_over": "close", **SEAT, **CHECKS},
        "judge_turns": {
            "reply_is_unheard": "seeker_reacts",
            "is_over": "close",
            **SEAT,
            "gate_is_on": "gated_reply",
            "otherwise": "ungated_reply",
        },
        "retrieve": CHECKS,
        "gated_reply": {None: "seeker_reacts"},
        "ungated_reply": {None: "judge_turns"},
        "unjudged_reply": ONWARD,
        "person_replies": {None: "store_reply"},
        "store_reply": {"judge_is_due": "judge_turns", "otherwise": "seeker_reacts"},
        "seeker_reacts": {"candidate_is_due": "candidates", **ONWARD},
        "candidates": ONWARD,
        "close": {None: "__end__"},
    }


def test_a_gated_reply():
    assert edges(gated_reply_graph()) == {
        "__start__": {"draft_is_pending": "judge", "otherwise": "draft"},
        "draft": {None: "judge"},
        "judge": {None: "gate"},
        "gate": {"draft_was_sent_back": "draft", "otherwise": "__end__"},
    }


def test_candidates():
    more = {"candidate_is_due": "write", "otherwise": "__end__"}
    assert edges(candidates_graph()) == {
        "__start__": {"candidate_is_unjudged": "judge", "otherwise": "write"},
        "write": {"candidate_is_unjudged": "judge", **more},
        "judge": more,
    }


def test_own_nodes_stand_where_they_ask_to():
    nodes = [
        Node(print, after="draft", name="reader"),
        Node(print, after="exchange", name="first"),
        Node(print, after="exchange", name="close"),
    ]
    reply, whole = edges(gated_reply_graph(nodes)), edges(conversation_graph(nodes))
    assert (reply["judge"], reply["own_reader"]) == ({None: "own_reader"}, {None: "gate"})
    assert whole["candidates"] == whole["unjudged_reply"] == {None: "own_first"}
    assert whole["seeker_reacts"]["otherwise"] == "own_first"
    assert whole["__start__"]["exchange_is_complete"] == "own_first"
    assert whole["own_first"] == {"was_stopped": "__end__", "otherwise": "own_close"}
    assert set(whole["own_close"]) == {"was_stopped", "is_over", "otherwise"}
    assert "own_reader" in diagram(nodes)
