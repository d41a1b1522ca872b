"""new and verify."""

from typing import Annotated

import typer

from judge.cli.commands import options
from judge.i18n import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Start a problem of your own, from its example table."))(new)
    app.command(help=_("Check that problems are sound."))(verify)


def new(
    problem_id: Annotated[
        str, typer.Argument(metavar="ID", help=_("Letters, digits, - and _, such as pair-sum."))
    ],
    table: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="FILE",
            help=_("The example table: from a browser, in Markdown, or a BaekjoonHub README. - is stdin."),
        ),
    ] = None,
    reference: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=_("A solution that you trust, to copy as the reference.")),
    ] = None,
) -> None:
    from judge.cli.new import new_problem

    new_problem(problem_id, table, reference)


def verify(
    problems: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="PROBLEM",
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
