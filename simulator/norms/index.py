"""Find the norm passages that fit a message, by meaning and by spelling."""

from collections.abc import Collection

from sklearn.feature_extraction.text import TfidfVectorizer

from simulator.base.text import words
from simulator.base.versions import fingerprint
from simulator.files.workspace import Workspace
from simulator.models.encoder import Encoder
from simulator.norms import chroma
from simulator.norms.collection import built_in_documents, own_documents
from simulator.norms.vectors import LAYOUT, Vectors, matchable_texts
from simulator.schema.events import Listener, ignore
from simulator.schema.records import Retrieved

LEAST_SIMILARITY = 0.43
_FEWEST_WORDS = 3
_CANDIDATES = 40
_GENERAL = "*"


class NormIndex:
    """Blocks while it embeds, which it does only if the documents or the encoder changed."""

    def __init__(self, workspace: Workspace, encoder: Encoder, listener: Listener = ignore) -> None:
        self._encoder = encoder
        shipped = [passage for each in built_in_documents() for passage in each.passages()]
        own = [passage for each in own_documents(workspace) for passage in each.passages()]
        self._passages = shipped + own
        self.version = fingerprint(repr((LAYOUT, encoder.name, chroma.VERSION, self._passages)))
        self._speller = TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True)
        self._spellings = self._speller.fit_transform(
            " ".join(matchable_texts(passage)) for passage in self._passages
        )
        self._neighbours = chroma.Neighbours(
            Vectors(encoder, listener).of(shipped, own, workspace),
            [(each.culture or _GENERAL).casefold() for each in self._passages],
        )

    @property
    def cultures(self) -> set[str]:
        return {passage.culture for passage in self._passages if passage.culture}

    def close(self) -> None:
        self._neighbours.close()

    def search(
        self, message: str, cultures: Collection[str] | None = None, limit: int = 3
    ) -> list[Retrieved]:
        """The passages that fit, best first: general ones, and those of `cultures` if given."""
        if len(words(message)) < _FEWEST_WORDS:
            return []
        allowed = None if cultures is None else [_GENERAL, *(each.casefold() for each in cultures)]
        (vector,) = self._encoder.embed([message])
        numbers, cosines = self._neighbours.nearest(vector, max(_CANDIDATES, limit), allowed)
        # The encoder does not know idioms such as "nervios"; shared spelling makes up for that.
        spelling = (self._spellings[numbers] @ self._speller.transform([message]).T).toarray()[:, 0]
        ranked = sorted(zip(cosines + spelling, numbers, strict=True), reverse=True)
        return [
            Retrieved(**vars(self._passages[number]), similarity=round(similarity, 3))
            for similarity, number in ranked
            if similarity >= LEAST_SIMILARITY
        ][:limit]
