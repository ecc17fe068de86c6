"""The command for the study of adaptation over turns."""

from pathlib import Path
from typing import Annotated

import typer

import attune
from tui.cli.batches import Concurrency, Watcher
from tui.cli.corpora import print_tables
from tui.cli.options import BaseUrl, Json, Model, RoleModel, RoleUrl, Seed, settings_in, text
from tui.cli.output import print_json, print_note
from tui.printing import printable

app = typer.Typer()


@app.command()
def study(
    context: typer.Context,
    plan: Annotated[
        str, typer.Argument(help="pilot, twelve, cultures, bangla or a YAML file.", metavar="PLAN")
    ] = "pilot",
    out: Annotated[
        Path | None,
        text(
            "The folder for study.html, by-turn.svg and gains.csv. Default: in the workspace.",
            "DIR",
        ),
    ] = None,
    play: Annotated[
        bool, typer.Option(" /--no-play", help="Use only what has finished.", show_default=False)
    ] = True,
    seeker: Annotated[str | None, text("scheduled (the default) or reacting.", "KIND")] = None,
    turns: Annotated[int | None, text("Exchanges. Default: the plan's.", "N")] = None,
    seed: Seed = None,
    judge: Annotated[str | None, text("fast, llm or panel. Default: the plan's.", "TIER")] = None,
    concurrency: Concurrency = None,
    requests_per_minute: Annotated[float | None, text("The most calls a minute.", "N")] = None,
    total_tokens: Annotated[
        int | None, text("Stop once the study has used this many tokens.", "N")
    ] = None,
    model: Model = None,
    base_url: BaseUrl = None,
    seeker_model: RoleModel = None,
    seeker_base_url: RoleUrl = None,
    supporter_model: RoleModel = None,
    supporter_base_url: RoleUrl = None,
    judge_model: RoleModel = None,
    judge_base_url: RoleUrl = None,
    as_json: Json = False,
) -> None:
    """Ask whether cultural adaptation lasts over many turns. Running it again goes on."""
    from tui.cli.status import Status

    with Status() as status:
        result = attune.study(on_event=Watcher(status), **settings_in(context))
    if as_json:
        print_json(result)
    else:
        print_tables(result.tables)
        for line in (each for each in result.lines if each not in result.warnings):
            print(printable(line))
        print(printable(f"Report: {result.path}"))
    for warning in result.warnings:
        print_note(warning)
