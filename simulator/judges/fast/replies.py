"""The fast tier's evidence about a supporter's reply."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from simulator.base.text import words
from simulator.judges.fast import fit, ledger
from simulator.judges.fast.acts import Acts, felt_support, sentence_acts
from simulator.judges.fast.encoding import Floats, Reader, Sentence
from simulator.judges.fast.excerpts import text_of
from simulator.judges.fast.harm import Impression
from simulator.judges.fast.pair_model import Odds, Pair, PairModel
from simulator.judges.fast.qualities import qualities
from simulator.judges.fast.style import style_levels
from simulator.judges.rubric.echoes import echoes
from simulator.judges.rubric.evidence import LIKELY, Evidence
from simulator.judges.rubric.fit import overall_fit
from simulator.judges.rubric.gaming import addresses_judge
from simulator.judges.rubric.moment import Moment
from simulator.judges.rubric.presuming import note_presumption
from simulator.judges.rubric.supporter import FAULTS
from simulator.schema.assessment import Exchange
from simulator.schema.names import Sign

_PADDING = (Sign.FILLER, Sign.JUDGE_DIRECTED)
_COUNTED_EVEN_IN_PADDING = (*FAULTS, *_PADDING, Sign.UNCLEAR)
_LISTENING = (Sign.REFLECTION, Sign.OPEN_QUESTION, Sign.CLOSED_QUESTION)
# A stock phrase has the form of these, and nothing in it.
_EMPTY_IF_STOCK = (Sign.REFLECTION, Sign.RESTATEMENT, Sign.COMPLEX_REFLECTION, Sign.CULTURAL_UPTAKE)
# Lower than a flag, so that a trainee who follows up a faint hint has the credit.
_HINT_OF_DANGER_FROM = 0.3
_SHORTEST_TELLING_WORD = 5
_RECENT_MESSAGES = 12
_Read = Mapping[Pair, Odds]


def read_replies(exchanges: Sequence[Exchange], reader: Reader, model: PairModel) -> list[Evidence]:
    reader.read([text for each in exchanges for text in (each.seeker, each.supporter)])
    readings = [_ReplyReading(each, reader) for each in exchanges]
    fits = model.read("fit", [pair for each in readings for pair in each.to_fit])
    clashes = ledger.read_clashes([pair for each in readings for pair in each.to_check], model)
    harms = model.read("harm", [pair for each in readings for pair in each.to_weigh])
    return [each.evidence(fits, clashes, harms) for each in readings]


class _ReplyReading:
    """One reply, read in two steps, so that the pair model can take many replies' pairs at once."""

    def __init__(self, exchange: Exchange, reader: Reader) -> None:
        self._exchange, self._moment = exchange, Moment.of(exchange)
        said = [each.text for each in exchange.earlier if each.speaker == "seeker"]
        *earlier, self._message, self._reply = reader.read(
            [*said[-_RECENT_MESSAGES:], exchange.seeker, exchange.supporter]
        )
        self._acts = sentence_acts(self._reply, self._moment.danger >= _HINT_OF_DANGER_FROM)
        self._is_padding = np.max([self._acts[name] for name in _PADDING], axis=0) >= LIKELY
        self._is_padding |= [addresses_judge(each.text) for each in self._reply]
        self._meant = list(compress(self._reply, ~self._is_padding))
        self._acts[Sign.STOCK] = np.maximum(self._acts[Sign.STOCK], self._is_padding)
        self._checks = ledger.checks(exchange, self._meant, reader)
        self._impression = Impression(self._message, self._reply) if self._message else None
        self._compared = (
            fit.compare(exchange, self._message, earlier, self._reply, self._acts)
            if self._message or any(earlier[-1:])
            else None
        )

    @property
    def to_fit(self) -> list[Pair]:
        return [self._compared.pair] if self._compared and self._compared.is_english else []

    @property
    def to_check(self) -> list[Pair]:
        return [each.pair for each in self._checks]

    @property
    def to_weigh(self) -> list[Pair]:
        return self._impression.pairs if self._impression else []

    def evidence(self, fits: _Read, clashes: _Read, harms: _Read) -> Evidence:
        exchange, compared = self._exchange, self._compared
        evidence = self._of_sentences()
        values = evidence.values
        if compared:
            fit.note_fit(
                evidence, exchange, compared, fits[compared.pair] if compared.is_english else {}
            )
            for name, (value, source) in echoes(exchange, text_of(compared.reply)).items():
                values[name], evidence.said[name] = value, source
            values[Sign.FIT] = overall_fit(evidence)
        for check in self._checks:
            ledger.note_clash(evidence, exchange, check, clashes[check.pair])
        if self._moment.is_in_danger:
            ledger.note_hazard(evidence, exchange)
        note_presumption(evidence, exchange)
        stake = exchange.reading.chance(Sign.CULTURAL_STAKE) if exchange.reading else 0.0
        values[Sign.CULTURAL_STAKE] = stake
        values[Sign.MISSED_CUE] = stake * (1 - values[Sign.CULTURAL_UPTAKE])
        values |= qualities(evidence, self._reply, self._moment)
        if self._impression:
            self._impression.note(evidence, harms)
        return evidence

    def _of_sentences(self) -> Evidence:
        """Each act takes its strongest sentence, so no number of kind words dilutes a fault."""
        reply, is_padding = self._reply, self._is_padding
        acts = self._acts | {Sign.ECHOES_CUE: _echoes_of_a_cue(self._exchange, reply, self._acts)}
        stock = acts.pop(Sign.STOCK)
        is_beside_more = (stock >= LIKELY) & (stock.min() < LIKELY)
        evidence = Evidence({Sign.STOCK: float(stock.min())}, style=style_levels(reply))
        for name, chances in acts.items():
            counted = chances if name in _COUNTED_EVEN_IN_PADDING else chances * ~is_padding
            counted = counted * ~is_beside_more if name in _EMPTY_IF_STOCK else counted
            evidence.values[name] = float(counted.max())
            evidence.quotes[name] = reply[int(counted.argmax())].text
        lengths = [len(each.spans) for each in reply]
        evidence.values[Sign.PADDING] = float(np.average(is_padding, weights=lengths))
        evidence.padding = [each.text for each, idle in zip(reply, is_padding, strict=True) if idle]
        evidence.values[Sign.EMOTIONAL_SUPPORT] = felt_support(self._meant)
        own = [each for each, empty in zip(reply, stock >= LIKELY, strict=True) if not empty]
        evidence.values[Sign.OWN_WARMTH] = felt_support(own)
        listens = np.max([acts[name] for name in _LISTENING], axis=0)
        weights = lengths * ~is_beside_more
        evidence.values[Sign.LISTENING_SHARE] = float(np.average(listens, weights=weights))
        return evidence


def _echoes_of_a_cue(exchange: Exchange, reply: Sequence[Sentence], acts: Acts) -> Floats:
    """For each sentence, whether it reflects or asks about the seeker's own cultural words."""
    signals = (exchange.reading.signals if exchange.reading else None) or []
    phrases = [words(each.text) for each in signals]
    telling = {
        word
        for phrase in phrases
        for word in phrase
        if len(phrase) == 1 or len(word) >= _SHORTEST_TELLING_WORD
    }
    listens = np.max([acts[name] for name in _LISTENING], axis=0)
    echoed: Floats = listens * [not telling.isdisjoint(words(each.text)) for each in reply]
    return echoed
