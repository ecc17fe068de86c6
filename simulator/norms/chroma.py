"""Nearest passages by Chroma, held in memory.

Its files would contain stray memory of this process, which can be a conversation or a key.
"""

from collections.abc import Sequence
from typing import Any
from unittest.mock import patch

import numpy as np
import pydantic_settings
from numpy.typing import NDArray


class _WithoutEnvFile(pydantic_settings.BaseSettings):
    def __init__(self, **values: Any) -> None:
        super().__init__(**values | {"_env_file": None})


# Chroma reads another program's `.env` as it is imported, and fails unless that is UTF-8.
with patch.object(pydantic_settings, "BaseSettings", _WithoutEnvFile):
    import chromadb
    from chromadb.api import ServerAPI
    from chromadb.api.models.Collection import Collection
    from chromadb.config import Settings, System

VERSION = chromadb.__version__


class Neighbours:
    def __init__(self, vectors: NDArray[np.float32], groups: Sequence[str]) -> None:
        # `EphemeralClient` is one for the whole process, and a user's chatbot may have its own.
        self._system = System(Settings(anonymized_telemetry=False, is_persistent=False))
        server = self._system.instance(ServerAPI)  # type: ignore[type-abstract]
        self._system.start()
        made = server.create_collection("norms", configuration={"hnsw": {"space": "cosine"}})
        self._collection: Any = Collection(server, made, embedding_function=None)
        step = server.get_max_batch_size()
        for start in range(0, len(groups), step):
            rows = range(len(groups))[start : start + step]
            self._collection.add(
                [str(row) for row in rows],
                embeddings=vectors[rows],
                metadatas=[{"group": groups[row]} for row in rows],
            )

    def close(self) -> None:
        self._system.stop()

    def nearest(
        self, vector: NDArray[np.float32], count: int, groups: Sequence[str] | None
    ) -> tuple[list[int], NDArray[np.float64]]:
        """The rows, of `groups` if given, and their cosines."""
        found = self._collection.query(
            query_embeddings=[vector],
            n_results=count,
            where=None if groups is None else {"group": {"$in": groups}},
            include=["distances"],
        )
        return [int(each) for each in found["ids"][0]], 1 - np.array(found["distances"][0])
