"""Arguments and options that several commands share."""

from typing import Annotated

import typer

from judge.i18n import _
from judge.problem import units


def complete_problem(incomplete: str) -> list[str]:
    from judge.problem.catalog import Catalog

    return [entry.id for entry in Catalog().summaries if entry.id.startswith(incomplete)]


def _seconds(text: str) -> float:
    if (seconds := units.seconds(text)) is None:
        raise typer.BadParameter(_("give seconds above 0 and up to 3600, such as 0.5 or 2s"))
    return seconds


def _megabytes(text: str) -> float:
    if (megabytes := units.megabytes(text)) is None:
        raise typer.BadParameter(_("give 16 MB or more, such as 256, 256MB or 1GB"))
    return megabytes


SolutionFile = Annotated[
    str | None,
    typer.Argument(metavar="FILE", help=_("The solution. During an attempt, its file is the default.")),
]
ProblemName = Annotated[
    str | None,
    typer.Option(
        "--problem",
        "-p",
        metavar="PROBLEM",
        autocompletion=complete_problem,
        help=_("An id, a lesson number, a title, or the path of a spec. Told from the file if left out."),
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help=_("Print one JSON document instead."))]
TimeLimit = Annotated[
    float | None,
    typer.Option(
        metavar="SECONDS", parser=_seconds, help=_("CPU time for each test, in place of the problem's.")
    ),
]
MemoryLimit = Annotated[
    float | None,
    typer.Option(metavar="MB", parser=_megabytes, help=_("Memory for each test, in place of the problem's.")),
]
Jobs = Annotated[
    int | None, typer.Option("--jobs", "-j", min=1, max=64, metavar="N", help=_("Tests to run at once."))
]
Python = Annotated[
    str | None, typer.Option(metavar="PATH", help=_("Run the solution in this Python, 3.8 or later."))
]
Sandbox = Annotated[
    bool,
    typer.Option("--sandbox", help=_("Run with no network and no view of your files (Linux, bubblewrap).")),
]
Topic = Annotated[str | None, typer.Option(metavar="TOPIC", help=_("Only this topic, such as stack."))]
Level = Annotated[int | None, typer.Option(metavar="N", min=0, help=_("Only this level."))]
