"""list and show."""

from typing import Annotated

import typer

from judge.cli.commands import options
from judge.i18n import _


def register(app: typer.Typer) -> None:
    app.command("list", help=_("List the problems."))(list_problems)
    app.command(help=_("Show a problem's statement, bounds, examples and signature."))(show)


def list_problems(
    topic: options.Topic = None, level: options.Level = None, as_json: options.AsJson = False
) -> None:
    from judge.cli.listing import print_list

    print_list(topic, level, as_json=as_json)


def show(
    problem: Annotated[
        str,
        typer.Argument(
            metavar="PROBLEM",
            autocompletion=options.complete_problem,
            help=_("An id, a lesson number, a title, or the path of a spec."),
        ),
    ],
) -> None:
    from judge.cli.statement import show_problem

    show_problem(problem)
