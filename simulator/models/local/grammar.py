"""GBNF grammars that hold a small model to plain speech in whole sentences."""

import json
import unicodedata
from collections.abc import Sequence

from simulator.models.backend import Form

# No brackets, markup, colons, quotation marks or line breaks: directions, speaker labels and
# think tags cannot be spelled without them.
_UNSPOKEN = r""".!?。！？؟।\n\r\t\[\](){}<>*_#"“”„«»|`:;"""
_SPEECH = f"""
letter ::= [^{_UNSPOKEN}]
inner ::= letter | [0-9] [.:] [0-9] | ("Dr" | "Mr" | "Mrs" | "Ms" | "St") ". " | hour
hour ::= [0-9] " "? [ap] ".m" (". " [a-z] | ".,")?
question ::= body [?？؟]
statement ::= body [.!。！।]
sentence ::= question | statement
"""
_PLAIN = "body ::= letter inner*"
_HESITANT = _PLAIN + """ ("... " ([a-z] | "I" [ '’]) inner*)?"""


def speech_grammar(form: Form) -> str:
    if form.one_of:
        return "root ::= " + " | ".join(json.dumps(e, ensure_ascii=False) for e in form.one_of)
    if form.lines:
        lines = ' "\\n" '.join(f"{_start(start)} body [.!?]?" for start in form.lines)
        return f"root ::= {lines}{_SPEECH}{_PLAIN}\n"
    last = {True: "question", False: "statement", None: "sentence"}[form.ends_with_question]
    earlier = "sentence" if form.ends_with_question is None else "statement"
    starts = [_start(opening) for opening in form.openings or ("",)]
    if form.stale_openings and starts[0] == '""':
        starts[0] = _other_than([each.lower().replace("’", "'") for each in form.stale_openings])
    fixed = f' {earlier} " "? '.join(starts)
    free = max(0, form.sentences - len(starts))
    # A model that dislikes what must come next would write "..." and run on instead.
    body = _PLAIN if len(starts) > 1 or form.ends_with_question else _HESITANT
    return f"root ::= {fixed} {earlier}{{0,{free}}} {last}{_SPEECH}{body}\n"


def _start(opening: str) -> str:
    """The opening, kept from running into the next word where the script has spaces."""
    ends_in_a_word = opening[-1:].isalnum() and unicodedata.east_asian_width(opening[-1]) != "W"
    return json.dumps(opening, ensure_ascii=False) + (" [ ,'’;-]" if ends_in_a_word else "")


def _other_than(beginnings: Sequence[str], is_word_start: bool = True) -> str:
    """Text that parts from every one of `beginnings` before that one is spelled out."""
    firsts = sorted({each[0] for each in beginnings})
    taken = "".join(map(_spellings, firsts))
    choices = [f"[^{_UNSPOKEN}{taken}{' ' if is_word_start else ''}]"]
    for first in firsts:
        rests = [each[1:] for each in beginnings if each[0] == first]
        if all(rests):
            choices.append(f"[{_spellings(first)}] {_other_than(rests, first == ' ')}")
    return f"({' | '.join(choices)})"


def _spellings(character: str) -> str:
    alike = "'’" if character == "'" else {character, character.upper()[0]}
    return "".join(f"\\U{ord(each):08X}" for each in sorted(alike))
