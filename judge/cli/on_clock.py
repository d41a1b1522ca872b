"""Which file and problem a command means while a clock is running."""

import contextlib
import os

from judge import cache
from judge.cli.request import Target, find_problem, resolve
from judge.cli.terminal import warn
from judge.errors import JudgeError
from judge.folders import short_path
from judge.i18n import _
from judge.practice import sittings
from judge.practice.sittings import Attempt, Sitting
from judge.practice.store import Store, StoreError
from judge.problem.catalog import Catalog, load_problem, spec_in
from judge.problem.recognise import MARKER
from judge.problem.source import read_program
from judge.problem.spec import Problem
from judge.runner.records import Program


def resolve_for_help(file: str | None, problem_name: str | None, kind: str) -> Target:
    """Like resolve, with the attempt's file as the default. Marks that attempt as assisted."""
    with Store(create=False) as store:
        sitting = sitting_for(store, file)
        target = resolve_on_clock(sitting, file, problem_name, kind)
        if attempt_for(sitting, target.problem):
            mark_assisted(store, target.problem.id, kind)
    return target


def mark_assisted(store: Store, problem_id: str, kind: str) -> None:
    try:
        with store.writing():
            sitting = sittings.active(store)
            attempt = sitting.attempt_on(problem_id) if sitting else None
            if attempt is None or attempt.solved:
                return
            sittings.note_help(store, attempt, kind)
    except StoreError as error:
        warn(str(error))
    else:
        warn(_("Your attempt on {id} is marked as assisted.").format(id=problem_id))


def sitting_for(store: Store, file: str | None) -> Sitting | None:
    """A history that cannot be read must not keep a named file from being judged."""
    try:
        return sittings.active(store)
    except StoreError:
        if file is None:
            raise
        return None


def attempt_for(sitting: Sitting | None, problem: Problem) -> Attempt | None:
    """The problem decides, whatever the solution's file is called."""
    return sitting.attempt_on(problem.id) if sitting else None


def stored_problem(problem_id: str, spec: str) -> Problem:
    """By id where the spec has moved, as a bundled one does when the judge is installed anew."""
    return load_problem(spec) if os.path.isfile(spec) else find_problem(Catalog(), problem_id)


def problem_named(sitting: Sitting | None, name: str) -> Problem:
    """An attempt's problem is the spec that it began with, from any working folder."""
    attempt = sitting.attempt_on(name) if sitting else None
    if attempt is None:
        problem = find_problem(Catalog(), name)
        if not (attempt := attempt_for(sitting, problem)):
            return problem
        if os.path.isfile(name) or spec_in(name):
            _refuse_other_spec(attempt, problem)
    return stored_problem(attempt.problem, attempt.spec)


def _refuse_other_spec(attempt: Attempt, problem: Problem) -> None:
    if os.path.realpath(problem.path) != os.path.realpath(stored_problem(problem.id, attempt.spec).path):
        message = _("Another problem called {id} is on the clock: {spec}. End that first with: judge finish")
        raise JudgeError(message.format(id=problem.id, spec=short_path(attempt.spec)))


def resolve_on_clock(sitting: Sitting | None, file: str | None, name: str | None, command: str) -> Target:
    if file and not os.path.exists(file) and file in Catalog().ids():
        message = _(
            "{id} is a problem, not a file. Name your solution (judge {command} FILE -p {id}), "
            "or begin one: judge start {id}"
        )
        raise JudgeError(message.format(id=file, command=command))
    if sitting is None:
        if file is None:
            message = _(
                "No attempt is running. Name a file (judge {command} FILE), or begin one: judge start"
            )
            raise JudgeError(message.format(command=command))
        return resolve(file, name)
    if name:
        problem = problem_named(sitting, name)
        if file:
            return Target(file, read_program(file), problem, named_as=name)
        if attempt := attempt_for(sitting, problem):
            return target_of(attempt)
        message = _("{id} is not on the clock. Name the file too: judge {command} FILE -p {id}")
        raise JudgeError(message.format(id=problem.id, command=command))
    if file is None:
        return target_of(attempt_in_hand(sitting))
    program = read_program(file)
    if attempt := _owner(sitting, program):
        return Target(file, program, stored_problem(attempt.problem, attempt.spec))
    target = resolve(file, None)
    if attempt := attempt_for(sitting, target.problem):
        return target._replace(problem=stored_problem(attempt.problem, attempt.spec))
    return target


def _owner(sitting: Sitting, program: Program) -> Attempt | None:
    """The attempt whose file this is, or is a copy of. The catalog may not know its problem."""
    path = os.path.realpath(program.path)
    first_line = program.source[:1000].decode("utf-8-sig", "replace").partition("\n")[0].strip()
    owners = [attempt for attempt in sitting.attempts if os.path.realpath(attempt.file) == path]
    owners += [attempt for attempt in sitting.attempts if MARKER.format(id=attempt.problem) == first_line]
    return owners[0] if owners else None


def _gone(attempt: Attempt) -> str:
    return _("The attempt's file is gone: {file}").format(file=short_path(attempt.file))


def warn_if_gone(attempt: Attempt) -> bool:
    if gone := not attempt.solved and not os.path.exists(attempt.file):
        warn(_gone(attempt))
    return gone


def target_of(attempt: Attempt) -> Target:
    file = short_path(attempt.file)
    if not os.path.exists(file):
        advice = _("Name another (judge run FILE), or end it with: judge finish")
        raise JudgeError(f"{_gone(attempt)}\n{advice}")
    return Target(file, read_program(file), stored_problem(attempt.problem, attempt.spec))


def attempt_in_hand(sitting: Sitting) -> Attempt:
    """Of the unsolved problems, the one whose file was edited last, or else the first."""
    unsolved = [attempt for attempt in sitting.attempts if not attempt.solved]
    return max(unsolved, key=_edited_at) if len(unsolved) > 1 else unsolved[0]


def _edited_at(attempt: Attempt) -> int:
    with contextlib.suppress(OSError, JudgeError):
        if cache.digest(read_program(attempt.file).source) != attempt.starter:
            return os.stat(attempt.file).st_mtime_ns
    return 0
