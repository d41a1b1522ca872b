"""start, exam, status, pause, resume, finish, hint, watch, review, history and stats."""

from typing import Annotated

import typer

from judge.cli.commands import options
from judge.errors import JudgeError
from judge.i18n import _

_MOST_MINUTES = 24 * 60
_MOST_RUNS = 10**12


def register(app: typer.Typer) -> None:
    app.command(help=_("Take a problem against the clock, from a blank file."))(start)
    app.command(help=_("Judge a solution again each time that it is saved."))(watch)
    app.command(help=_("Show the next hint. On the clock it counts as help."))(hint)
    app.command(help=_("Show the clock, and the files on it."))(status)
    app.command(help=_("Stop the clock for a while."))(pause)
    app.command(help=_("Start the clock again."))(resume)
    app.command(help=_("End the attempt or exam, and go over it."))(finish)
    app.command(help=_("Sit a mock exam: several problems, one clock."))(exam)
    app.command(help=_("Take the next problem that is due for review."))(review)
    app.command(help=_("List your runs, or show the code of one."))(history)
    app.command(help=_("Show your progress, pace and weak topics."))(stats)


def _minutes(text: str) -> float:
    try:
        minutes = float(text)
    except ValueError:
        minutes = 0
    if not 0 < minutes <= _MOST_MINUTES:
        raise typer.BadParameter(_("give a number of minutes above 0 and up to 1440, such as 20"))
    return minutes


_Minutes = Annotated[
    float | None,
    typer.Option(metavar="N", parser=_minutes, help=_("The time allowed. By default it follows the level.")),
]


def _problem_argument(help_text: str) -> object:
    return typer.Argument(metavar="PROBLEM", autocompletion=options.complete_problem, help=help_text)


def start(
    problem: Annotated[
        str | None, _problem_argument(_("By default a review that is due, else the next unsolved problem."))
    ] = None,
    minutes: _Minutes = None,
    topic: options.Topic = None,
    level: options.Level = None,
    as_json: options.AsJson = False,
) -> None:
    from judge.cli.practice import starting

    starting.start(problem, topic, level, minutes, as_json=as_json)


def watch(
    file: options.SolutionFile = None,
    problem: options.ProblemName = None,
    examples: Annotated[bool, typer.Option("--examples", help=_("Run only the examples."))] = False,
    blind: Annotated[
        bool, typer.Option("--blind", help=_("Give verdicts only, as the platform does."))
    ] = False,
    time_limit: options.TimeLimit = None,
    memory_limit: options.MemoryLimit = None,
    jobs: options.Jobs = None,
    python: options.Python = None,
    sandbox: options.Sandbox = False,
) -> None:
    from judge.cli.practice import watch as screen
    from judge.cli.request import Request

    request = Request(problem, examples, time_s=time_limit, memory_mb=memory_limit, jobs=jobs, blind=blind)
    raise typer.Exit(screen.watch(file, request._replace(python=python, sandbox=sandbox)))


def hint(
    problem: Annotated[
        str | None, _problem_argument(_("During an attempt, its problem is the default."))
    ] = None,
) -> None:
    from judge.cli.practice.hints import give_hint

    give_hint(problem)


def status(
    statement: Annotated[bool, typer.Option("--statement", help=_("Show the statement again."))] = False,
    as_json: options.AsJson = False,
) -> None:
    from judge.cli.practice.status import show_status

    show_status(statements=statement, as_json=as_json)


def pause(as_json: options.AsJson = False) -> None:
    from judge.cli.practice.status import set_paused

    set_paused(True, as_json=as_json)


def resume(as_json: options.AsJson = False) -> None:
    from judge.cli.practice.status import set_paused

    set_paused(False, as_json=as_json)


def finish(
    reference: Annotated[bool, typer.Option("--reference", help=_("Show the reference solution."))] = False,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Save an exam's scorecard as a new Markdown file."))
    ] = None,
    as_json: options.AsJson = False,
    python: options.Python = None,
    sandbox: options.Sandbox = False,
) -> None:
    from judge.cli.practice import debrief
    from judge.cli.request import Request

    debrief.finish(Request(as_json=as_json, python=python, sandbox=sandbox), reference=reference, save=save)


def exam(
    problems: Annotated[list[str] | None, _problem_argument(_("By default they are drawn for you."))] = None,
    count: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=_("How many to draw (default 3)."))
    ] = None,
    level: Annotated[
        list[str] | None, typer.Option(metavar="LEVELS", help=_("Such as 2, or 1-3 (the default)."))
    ] = None,
    topic: Annotated[list[str] | None, typer.Option(metavar="TOPICS", help=_("Such as stack,hash."))] = None,
    seed: Annotated[
        str | None, typer.Option(metavar="WORD", help=_("Everyone who uses this seed gets the same paper."))
    ] = None,
    minutes: _Minutes = None,
    as_json: options.AsJson = False,
) -> None:
    from judge.cli.practice.exam import start_exam

    start_exam(
        problems or [],
        count=count,
        levels=level or [],
        topics=topic or [],
        seed=seed,
        minutes=minutes,
        as_json=as_json,
    )


def review(
    only_list: Annotated[
        bool, typer.Option("--list", help=_("Show the schedule, and start nothing."))
    ] = False,
    minutes: _Minutes = None,
    as_json: options.AsJson = False,
) -> None:
    from judge.cli.practice import review as screen

    if only_list:
        screen.list_reviews(as_json=as_json)
    else:
        screen.review(minutes, as_json=as_json)


def history(
    problem: Annotated[str | None, _problem_argument(_("Only this problem's runs."))] = None,
    last: Annotated[
        int | None,
        typer.Option(min=1, max=_MOST_RUNS, metavar="N", help=_("Only the last N runs (on screen, 20).")),
    ] = None,
    show: Annotated[
        int | None, typer.Option(min=1, max=_MOST_RUNS, metavar="RUN", help=_("Show the code of this run."))
    ] = None,
    as_json: options.AsJson = False,
    as_csv: Annotated[bool, typer.Option("--csv", help=_("Print CSV instead."))] = False,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help=_("Save the CSV, JSON or code as a new file."))
    ] = None,
) -> None:
    from judge.cli.practice import history as screen

    if show is None:
        screen.list_runs(problem, last, as_json=as_json, as_csv=as_csv, save=save)
    elif problem or last or as_csv:
        raise JudgeError(_("--show is about one run. Leave out the problem, --last and --csv."))
    else:
        screen.show_code(show, as_json=as_json, save=save)


def stats(as_json: options.AsJson = False) -> None:
    from judge.cli.practice.stats import show_stats

    show_stats(as_json=as_json)
