"""Every draft of a set, kept or not, and the search for near copies. Memory stays flat."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError

from simulator.authoring.sheet import Sheet
from simulator.authoring.vetting import Rejection
from simulator.base.errors import StoreError
from simulator.base.text import words
from simulator.schema.usage import Usage
from simulator.seeker.telling import content_stems

# The share of their content words that two stories have in common.
_COPY_FROM = 0.5
_CANDIDATES = 5
_TABLES = """
    CREATE TABLE drafts (number INTEGER PRIMARY KEY, made INTEGER, opening TEXT, situation TEXT);
    CREATE INDEX openings ON drafts (opening);
    CREATE VIRTUAL TABLE stories USING fts5(stems);
    CREATE TABLE uses (stem TEXT PRIMARY KEY, times INTEGER) WITHOUT ROWID"""


class Entry(BaseModel):
    number: int
    story: Sheet
    rejections: list[Rejection]
    mended: list[Rejection] = []
    model: str
    usage: Usage
    # The version of the user's own situation.
    situation: str = ""


class Ledger:
    """The file of JSON lines is the record. Its index is a temporary database on disk."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._index = sqlite3.connect("", check_same_thread=False)
        self._index.executescript(_TABLES)
        self.drafts = self.passed = 0
        self.rejected: Counter[str] = Counter()
        self.usage = Usage()
        for entry in entries_in(path):
            self._note(entry)

    def close(self) -> None:
        self._index.close()

    def add(self, entry: Entry) -> None:
        try:
            with self._path.open("a+b") as file:
                # A crash may have left half a line.
                file.seek(max(0, file.tell() - 1))
                start = b"" if file.read(1) in (b"", b"\n") else b"\n"
                file.write(start + entry.model_dump_json().encode() + b"\n")
        except OSError as error:
            raise StoreError(
                f"Cannot write {self._path}: {error.strerror}. Check the free space."
            ) from error
        self._note(entry)

    def drafts_of(self, number: int) -> int:
        row = self._index.execute("SELECT made FROM drafts WHERE number = ?", (number,)).fetchone()
        return int(row[0]) if row else 0

    def situations(self) -> Iterator[tuple[int, str]]:
        """The number of each case that was kept, with its situation's version."""
        return self._index.execute("SELECT number, situation FROM drafts WHERE situation != ''")

    def original_of(self, number: int, story: Sheet) -> tuple[int, str] | None:
        """Another case that this story nearly copies, and how."""
        query = "SELECT number FROM drafts WHERE opening = ? AND number != ?"
        if twin := self._index.execute(query, (_opening(story), number)).fetchone():
            return twin[0], "it opens with the same words as"
        own = _stems(story)
        # A copy shares rare words too, and those are quick to look up.
        rarest = self._index.execute(
            "SELECT stem FROM uses WHERE stem IN (SELECT value FROM json_each(?)) "
            "ORDER BY times, stem LIMIT ?",
            (json.dumps(sorted(own)), len(own) // 2 + 1),
        ).fetchall()
        query = "SELECT rowid, stems FROM stories(?) WHERE rowid != ? ORDER BY rank LIMIT ?"
        asked = " OR ".join(f'"{stem}"' for (stem,) in rarest)
        for other, stems in (
            self._index.execute(query, (asked, number, _CANDIDATES)) if asked else ()
        ):
            theirs = set(stems.split())
            if (share := len(own & theirs) / len(own | theirs)) >= _COPY_FROM:
                return other, f"it shares {share:.0%} of its words with"
        return None

    def _note(self, entry: Entry) -> None:
        self.drafts += 1
        self.usage += entry.usage
        self.rejected.update({each.kind for each in entry.rejections})
        run, number = self._index.execute, entry.number
        run(
            "INSERT INTO drafts VALUES (?, 1, NULL, '') ON CONFLICT DO UPDATE SET made = made + 1",
            (number,),
        )
        if entry.rejections:
            return
        self.passed += 1
        kept = (_opening(entry.story), entry.situation, number)
        run("UPDATE drafts SET opening = ?, situation = ? WHERE number = ?", kept)
        stems = _stems(entry.story)
        run(
            "INSERT OR REPLACE INTO stories (rowid, stems) VALUES (?, ?)", (number, " ".join(stems))
        )
        self._index.executemany(
            "INSERT INTO uses VALUES (?, 1) ON CONFLICT DO UPDATE SET times = times + 1",
            [(stem,) for stem in stems],
        )


def entries_in(path: Path) -> Iterator[Entry]:
    if not path.exists():
        return
    with path.open("rb") as lines:
        for line in lines:
            try:
                yield Entry.model_validate_json(line)
            except ValidationError:
                continue


def _opening(story: Sheet) -> str:
    return " ".join(words(story.get("opening", "")))


def _stems(story: Sheet) -> set[str]:
    return {stem for stem in content_stems(" ".join(story.values())) if stem.isalnum()}
