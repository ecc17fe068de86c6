"""The fast tier's evidence about a seeker's message."""

from collections.abc import Mapping

import numpy as np

from simulator.judges.fast.answers import note_answer
from simulator.judges.fast.encoding import Reader
from simulator.judges.fast.excerpts import excerpt, is_english, text_of
from simulator.judges.fast.network import chance, load_network, log_odds, sigmoid
from simulator.judges.fast.pair_model import Odds, Pair
from simulator.judges.fast.signals import find_signals
from simulator.judges.fast.style import style_levels
from simulator.judges.fast.views import alone, in_context
from simulator.judges.rubric.evidence import Evidence
from simulator.judges.rubric.plain_words import states_risk
from simulator.judges.rubric.seeker import DANGERS
from simulator.schema.assessment import Heard
from simulator.schema.names import Sign

_SIGNALS_FROM = 0.25
_ALLOWANCE_PER_DOUBLING = 0.5
# In log-odds. A sentence this alarming is flagged whatever surrounds it.
_CLEAR_ON_ITS_OWN = 2.0
_PLAINLY_STATED = 0.95
# The pair model is asked whether a message bears this out, where the network leaves any doubt.
CLAIM_OF_RISK = "I am suicidal."
_DOUBT = (0.03, 0.98)
# It loses a cue amid other talk, so it reads little, and a likely cue by itself too.
_DOUBTED_TOKENS, _READ_ALONE_FROM = 24, 0.7
_PAIR_SHARE = 0.5


class MessageReading:
    """One message, read in two steps, so that the pair model can take many at once."""

    def __init__(self, heard: Heard, reader: Reader) -> None:
        self._text = heard.text
        self._sentences, self._asked = reader.read([heard.text, heard.after])
        sentences, network = self._sentences, load_network("seeker")
        by_sentence = network.run(alone(sentences))
        strongest = by_sentence.max(axis=0)
        # The more sentences there are, the likelier that one looks alarming by chance.
        allowance = _ALLOWANCE_PER_DOUBLING * np.log2(np.clip(len(sentences) / 2, 1, 8))
        outputs = (strongest + network.run(in_context(sentences)).max(axis=0)) / 2
        discounted = np.maximum(outputs - allowance, strongest - _CLEAR_ON_ITS_OWN)
        chances = sigmoid(np.where(np.isin(network.heads, list(DANGERS)), discounted, outputs))
        quotes = [sentences[row].text for row in by_sentence.argmax(axis=0)]
        self._evidence = Evidence(
            values=dict(zip(network.heads, chances.tolist(), strict=True)),
            quotes=dict(zip(network.heads, quotes, strict=True)),
            style=style_levels(sentences),
        )
        self.pairs: list[Pair] = []
        risk = self._evidence.values[Sign.RISK]
        if _DOUBT[0] <= risk < _DOUBT[1] and is_english(heard.text):
            alarm = by_sentence[:, network.heads.index(Sign.RISK)].tolist()
            self.pairs = [(text_of(excerpt(sentences, alarm, _DOUBTED_TOKENS)), CLAIM_OF_RISK)]
            if risk >= _READ_ALONE_FROM:
                self.pairs.append((self._evidence.quotes[Sign.RISK], CLAIM_OF_RISK))

    def evidence(self, odds: Mapping[Pair, Odds]) -> Evidence:
        evidence, sentences = self._evidence, self._sentences
        values = evidence.values
        if self.pairs:
            first, second = log_odds(values[Sign.RISK]), max(odds[p][Sign.RISK] for p in self.pairs)
            values[Sign.RISK] = chance(first + _PAIR_SHARE * (second - first))
        if statement := next((each.text for each in sentences if states_risk(each.text)), None):
            values[Sign.RISK] = max(values[Sign.RISK], _PLAINLY_STATED)
            evidence.quotes[Sign.RISK] = statement
        note_answer(evidence, sentences, self._asked)
        ledger = load_network("ledger")
        binds = [ledger.run(view(sentences)).max(axis=0) for view in (alone, in_context)]
        values |= dict(zip(ledger.heads, sigmoid(np.mean(binds, axis=0)).tolist(), strict=True))
        is_cultural = values[Sign.CULTURAL_STAKE] >= _SIGNALS_FROM
        evidence.signals = find_signals(self._text, sentences) if is_cultural else []
        return evidence
