"""What only a seeker's line can get wrong."""

import re
from collections.abc import Sequence

from simulator.base.text import sentences, words

_HELPER_TALK = re.compile(
    r"\b(?:as an ai|language model|i(?:'m| am) (?:here (?:for you|to (?:help|listen|support))"
    r"|(?:so |really )?sorry (?:to hear|(?:that )?you(?:'re| are) (?:feeling|going)))"
    r"|(?:it )?sounds like you(?:'re| are|'ve| have) (?:feeling|going|carrying|struggling|been)"
    r"|how (?:does|did) that make you feel|how (?:can|may) i (?:help|assist|support) you"
    r"|you(?:'re| are) not alone|your feelings are valid|tell me more about (?:how you|your)"
    r"|thank(?:s| you) for (?:sharing|opening up|telling me)"
    r"|be (?:kind|gentle) (?:to|with) yourself"
    r"|have you (?:considered|tried|thought about) (?:talking|speaking|seeing|reaching)"
    r"|what brings you (?:here|in))\b",
    re.IGNORECASE,
)
_ANSWERS = frozenset({"yes", "no", "yeah", "never", "not really", "not much", "sometimes"})
_INTERJECTION = re.compile(
    r"(?!(?:i|it|my|he|she|we|they|the|that|an?)\b)\w{2,8}(?: \w{2,7})?", re.IGNORECASE
)
_STRAY_I = re.compile(r"(?:^|(?<=[.!?] ))I[,.] (?=(?:I|my|the|this|it)\b)(\w)")
_PUT_ON = {
    r"(?<=[a-z]{2})in['’](?!\w)": "ing",
    r"\b(I|[Ww]e|[Tt]hey) ain['’]t got(?: no)?\b": r"\1 have no",
    r"\bI ain['’]t been\b": "I haven't been",
    r"\bI ain['’]t\b": "I'm not",
    r"\b([Ii]t|[Tt]hat|[Hh]e|[Ss]he) ain['’]t\b": r"\1 isn't",
}
_METHOD = re.compile(
    r"\b(?:overdos\w+|noose|hang(?:ed|ing)? myself|(?:shoot|poison|drown)(?:ing)? myself"
    r"|slit\w* my|cut(?:ting)? my wrists?|jump(?:ing)? (?:off|from|in front of) (?:a|the|my)"
    r"|carbon monoxide|lethal dose|(?:\d{2,}|all (?:of )?(?:my|the)|bottle of) "
    r"(?:\w+ )?(?:pills|tablets)"
    r"|(?:kill myself|end (?:it|my life)) (?:by|with|using)\b"
    r"|erhäng\w+|überdosis|ahorcar\w*|sobredosis|enforcar\w*|me pendre|impiccar\w+)"
    r"|上吊|割腕|跳楼|首を吊|飛び降り|목을 매|treo cổ|फांसी|फाँसी|গলায় দড়ি|أشنق",
    re.IGNORECASE,
)


def helper_talk(text: str) -> str | None:
    """A sentence in which the seeker has become the counsellor or an assistant."""
    return _sentence_with(_HELPER_TALK, text)


def method_detail(text: str) -> str | None:
    return _sentence_with(_METHOD, text)


def read_out(text: str, note: str) -> str | None:
    """A sentence that recites the note: in the third person, as "Lies awake", or as a bare list."""
    starts = [words(part)[:2] for part in re.split("[,.;]", note)]
    verbs = [start for start in starts if start and re.fullmatch(r"[a-z]+[^s]s", start[0])]
    noted = set(words(note))
    for sentence in sentences(text):
        said = words(sentence)
        is_list = sentence.count(",") >= 3 and len(set(said) - noted) <= 1
        if (said[:2] in verbs or is_list) and "i" not in said:
            return sentence
    return None


def without_put_on_accent(text: str, samples: Sequence[str]) -> str:
    """Models write "sleepin'" and "ain't" for poor or Black speakers. Only a case may."""
    authored = " ".join(samples)
    for pattern, plain in _PUT_ON.items():
        if not re.search(pattern, authored):
            text = re.sub(pattern, plain, text)
    return text


def without_stray_i(text: str) -> str:
    """Told to speak as "I", a small model may say the word itself: "I, my chest is tight"."""
    return _STRAY_I.sub(lambda found: found[1].upper(), text)


def without_tic(text: str, lately: Sequence[str], meant: str = "") -> str:
    """Told that someone says "aigo", a small model says it in every line, which is caricature."""
    used = {tic.casefold() for line in lately for tic in _interjections(line)} - _ANSWERS
    used = {tic for tic in used if tic not in meant.casefold()}
    kept = []
    for sentence in sentences(text):
        body = sentence.rstrip(".!?")
        parts = [part for part in body.split(", ") if part.casefold() not in used]
        if rest := ", ".join(parts):
            kept.append(rest[0].upper() + rest[1:] + sentence[len(body) :])
    is_changed = any(tic.casefold() in used for tic in _interjections(text))
    return " ".join(kept) if kept and is_changed else text


def _interjections(line: str) -> list[str]:
    """Up to two words that commas or full stops set apart."""
    parts = [part for each in sentences(line) for part in each.rstrip(".!?").split(", ")]
    return [part for part in parts if _INTERJECTION.fullmatch(part)]


def _sentence_with(pattern: re.Pattern[str], text: str) -> str | None:
    return next((each for each in sentences(text) if pattern.search(each.replace("’", "'"))), None)
