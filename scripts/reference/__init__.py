"""The pages of docs/reference/, which are written from the code by `make reference`."""

from pathlib import Path

from attune.nodes import diagram
from scripts.reference import calls, commands, keys, lists

FOLDER = Path(__file__).parents[2] / "docs" / "reference"
_NOTICE = "<!-- Written from the code by `make reference`. Do not edit. -->"


def pages() -> dict[Path, str]:
    written = {
        "commands": commands.page(),
        "settings": keys.settings_page(),
        "files": keys.files_page(),
        "records": keys.records_page(),
        "built-in": lists.page(),
        "python": calls.page(),
        "graph": ["# The graph", f"```mermaid\n{diagram()}```"],
    }
    return {
        FOLDER / f"{name}.md": "\n\n".join(filter(None, [_NOTICE, *blocks])) + "\n"
        for name, blocks in written.items()
    }
