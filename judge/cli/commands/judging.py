"""run and stress."""

import os
from typing import Annotated

import typer

from judge.cli.commands import options
from judge.i18n import _


def register(app: typer.Typer) -> None:
    app.command(help=_("Judge a solution, or every solution in a folder."))(run)
    app.command(help=_("Try fresh random inputs until one fails, and shrink it."))(stress)


def run(
    paths: Annotated[
        list[str] | None,
        typer.Argument(metavar="FILE|FOLDER", help=_("During an attempt, its file is the default.")),
    ] = None,
    problem: options.ProblemName = None,
    examples: Annotated[bool, typer.Option("--examples", help=_("Run only the examples."))] = False,
    as_json: options.AsJson = False,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    jobs: options.Jobs = None,
    run_all: Annotated[
        bool, typer.Option("--all", help=_("Go on after a test passes a time, memory or output limit."))
    ] = False,
    blind: Annotated[
        bool, typer.Option("--blind", help=_("Give verdicts only, as the platform does."))
    ] = False,
    reveal: Annotated[bool, typer.Option("--reveal", help=_("Show the first failing hidden test."))] = False,
    save: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=_("Reveal that test, and save it whole as a new JSON file.")),
    ] = None,
    python: options.Python = None,
    sandbox: options.Sandbox = False,
    shrink: Annotated[
        bool, typer.Option("--shrink", help=_("In a folder run, find each failing file's smallest input."))
    ] = False,
    markdown: Annotated[
        bool, typer.Option("--markdown", help=_("Print a folder run's tables as Markdown."))
    ] = False,
) -> None:
    from judge.cli.request import Request
    from judge.errors import JudgeError

    request = Request(
        problem,
        examples,
        as_json,
        time_limit,
        memory_limit,
        jobs,
        run_all,
        blind,
        reveal or bool(save),
        save,
        python,
        sandbox,
    )
    if blind and (request.reveal or shrink):
        raise JudgeError(
            _("--blind hides what --reveal, --save and --shrink would show. Use one or the other.")
        )
    if markdown and as_json:
        raise JudgeError(_("Use --json or --markdown, not both."))
    if paths and (len(paths) > 1 or os.path.isdir(paths[0]) or markdown):
        from judge.cli.folder import run_folder

        raise typer.Exit(run_folder(paths, request, shrink=shrink, markdown=markdown))
    from judge.cli.run import run_file

    raise typer.Exit(run_file(paths[0] if paths else None, request))


def stress(
    file: options.SolutionFile = None,
    problem: options.ProblemName = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0.01, max=86400, metavar="S", help=_("Stop after this long (default 10).")),
    ] = None,
    runs: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=_("Stop after this many inputs."))
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help=_("Repeat the inputs of an earlier run."))
    ] = None,
    show: Annotated[bool, typer.Option("--list", help=_("List the problem's remembered inputs."))] = False,
    forget: Annotated[
        bool, typer.Option("--forget", help=_("Forget the problem's remembered inputs."))
    ] = False,
    as_json: options.AsJson = False,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    python: options.Python = None,
    sandbox: options.Sandbox = False,
) -> None:
    from judge.cli import stress as screen
    from judge.cli.request import Request

    request = Request(
        problem, as_json=as_json, time_s=time_limit, memory_mb=memory_limit, python=python, sandbox=sandbox
    )
    if show or forget:
        raise typer.Exit(screen.manage_findings(file, request, forget=forget))
    raise typer.Exit(screen.stress_file(file, request, seconds=seconds, runs=runs, seed=seed))
