"""explain."""

from typing import Annotated

import typer

from judge.cli.commands import options
from judge.i18n import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Replay a solution line by line on its smallest failing input."))(explain)


def explain(
    file: options.SolutionFile = None,
    problem: options.ProblemName = None,
    given: Annotated[
        str | None,
        typer.Option(
            "--input",
            metavar="ARGS",
            help=_(
                'Replay this input instead: the arguments as in a call, such as "[1,2], 3", or a JSON file.'
            ),
        ),
    ] = None,
    html: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Also write the replay as a new web page."))
    ] = None,
    full: Annotated[
        bool, typer.Option("--full", help=_("Show every recorded step and picture, with nothing folded."))
    ] = False,
    as_json: options.AsJson = False,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    python: options.Python = None,
    sandbox: options.Sandbox = False,
) -> None:
    from judge.cli.explain.command import explain_file
    from judge.cli.request import Request

    request = Request(
        problem, as_json=as_json, time_s=time_limit, memory_mb=memory_limit, python=python, sandbox=sandbox
    )
    raise typer.Exit(explain_file(file, request, given=given, html=html, full=full))
