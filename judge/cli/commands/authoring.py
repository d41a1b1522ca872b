"""new and verify."""

from typing import Annotated

import typer

from judge.cli.commands import options
from judge.i18n import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Check that problems are sound."))(verify)


def verify(
    problems: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PROBLEM]...",
            autocompletion=options.complete_problem,
            help=_("By default your own problems, or the bundled ones if you have none."),
        ),
    ] = None,
    mutants: Annotated[
        bool,
        typer.Option(
            "--mutants", help=_("Also change the reference in small ways, to find holes in the tests.")
        ),
    ] = False,
    as_json: options.AsJson = False,
    jobs: options.Jobs = None,
) -> None:
    from judge.cli.verify import verify_problems

    raise typer.Exit(verify_problems(problems or [], mutants=mutants, as_json=as_json, jobs=jobs))
