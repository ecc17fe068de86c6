"""Embed passages, and keep the vectors until the passages or the encoder change."""

import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from simulator.base.versions import fingerprint
from simulator.files.workspace import Workspace, cache_folder, keep_private
from simulator.models.encoder import Encoder
from simulator.norms.passages import Passage
from simulator.schema.events import Listener, Progress

# Raise it when vectors are made in another way, so that they are made again.
LAYOUT = 1
_BATCH = 16
_TASK = "Indexing the norm documents"


def matchable_texts(passage: Passage) -> list[str]:
    """Seekers do not talk like studies, so a passage's vector is the mean over these."""
    return [f"{passage.title}. {passage.text}", *passage.sounds_like]


class Vectors:
    def __init__(self, encoder: Encoder, listener: Listener) -> None:
        self._encoder = encoder
        self._listener = listener

    def of(
        self, shipped: Sequence[Passage], own: Sequence[Passage], workspace: Workspace
    ) -> NDArray[np.float32]:
        """Built-in passages are embedded once for each user, and the others for each workspace."""
        current = workspace.make(workspace.index) / self._file_name(own)
        with workspace.lock("index"):
            _remove_all_but(current)
            vectors = self._kept(cache_folder() / "vectors" / self._file_name(shipped), shipped)
            return np.concatenate([vectors, self._kept(current, own)]) if own else vectors

    def _file_name(self, passages: Sequence[Passage]) -> str:
        return f"{fingerprint(repr((LAYOUT, self._encoder.name, passages)))}.npy"

    def _kept(self, path: Path, passages: Sequence[Passage]) -> NDArray[np.float32]:
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), dtype=np.float32)
        vectors = self._embed(passages)
        partial = path.with_suffix(f".{os.getpid()}.npy")
        # A full disk costs only the time to embed them again.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                np.save(partial, vectors)
                keep_private(partial)
                partial.replace(path)
            finally:
                partial.unlink(missing_ok=True)
        return vectors

    def _embed(self, passages: Sequence[Passage]) -> NDArray[np.float32]:
        means: list[NDArray[np.float32]] = []
        for start in range(0, len(passages), _BATCH):
            self._listener(Progress(_TASK, start, len(passages)))
            texts = [matchable_texts(passage) for passage in passages[start : start + _BATCH]]
            vectors = self._encoder.embed([text for group in texts for text in group])
            groups = np.split(vectors, np.cumsum([len(group) for group in texts])[:-1])
            means += [group.mean(axis=0) for group in groups]
        self._listener(Progress(_TASK, finished=True))
        return np.stack(means)


def _remove_all_but(current: Path) -> None:
    for outdated in set(current.parent.iterdir()) - {current}:
        with suppress(OSError):
            if outdated.is_dir():
                shutil.rmtree(outdated)
            else:
                outdated.unlink()
