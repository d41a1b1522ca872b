"""`judge watch`."""

import contextlib
import itertools
import sys
import time

from judge.cli.on_clock import attempt_for, resolve_on_clock, sitting_for, stored_problem
from judge.cli.practice.saves import wakeups
from judge.cli.practice.status import bank_time
from judge.cli.practice.submitting import judge_by_the_rules, submit
from judge.cli.practice.words import clock_line
from judge.cli.request import Request, Target
from judge.cli.terminal import WIDTH, clip, complain, say, style, suggest, tell, width_of
from judge.errors import JudgeError
from judge.folders import short_path
from judge.grading.oracle import Oracle
from judge.i18n import _
from judge.practice.sittings import Sitting
from judge.practice.store import Store
from judge.problem.catalog import load_problem
from judge.problem.source import read_program
from judge.runner.records import Program
from judge.runner.runner import Runner

# In the middle of a save, a file is empty or missing for a moment.
_MID_SAVE_S = 0.4


def watch(file: str | None, request: Request) -> int:
    with Store() as store, request.runner() as runner:
        sitting = sitting_for(store, file)
        first = resolve_on_clock(sitting, file, request.problem, "watch")
        files = [_Watched(first, runner)]
        if sitting and not (file or request.problem):
            files += _rest_of_paper(sitting, first, runner)
        paths = [path for watched in files for path in watched.paths]
        screen = _StatusLine()
        with contextlib.closing(wakeups(paths)) as later, contextlib.closing(screen):
            for _wakeup in itertools.chain([None], later):
                current = sitting_for(store, file)
                if current and (current.clock.since or 0) > store.now() + 1:
                    current = bank_time(store)
                if file is None and (current and current.id) != (sitting and sitting.id):
                    screen.close()
                    tell(_("The attempt was ended in another terminal."))
                    suggest(_("See how it went:"), "judge finish")
                    return 0
                for watched in files:
                    if watched.judge_if_changed(store, current, request, screen):
                        current = sitting_for(store, file)
                        if file is None and current is None:
                            return 0
                screen.show(current if attempt_for(current, first.problem) else None, store.now())
    return 0


def _rest_of_paper(sitting: Sitting, first: Target, runner: Runner) -> list["_Watched"]:
    """These wait for their first save."""
    rest = []
    for attempt in sitting.attempts:
        if attempt.problem != first.problem.id:
            problem = stored_problem(attempt.problem, attempt.spec)
            watched = _Watched(Target(short_path(attempt.file), Program(attempt.file, b""), problem), runner)
            watched.take_as_seen()
            rest.append(watched)
    return rest


class _Watched:
    """One file. Its problem is settled once, since a file in mid-edit may not be recognisable."""

    def __init__(self, target: Target, runner: Runner) -> None:
        self._target, self._runner = target, runner
        self._seen: object = None  # what was last judged, or the error that stood in the way
        self._unready_since: float | None = None
        self.paths = [target.program.path, target.problem.path, *target.problem.code.values()]

    def take_as_seen(self) -> None:
        self._seen = self._read()[1]

    def judge_if_changed(
        self, store: Store, sitting: Sitting | None, request: Request, screen: "_StatusLine"
    ) -> bool:
        """Whether anything was printed."""
        at = store.now()
        target, state = self._read()
        if state == self._seen:
            self._unready_since = None
            return False
        if target is None or not target.program.source:
            self._unready_since = self._unready_since or time.monotonic()
            if time.monotonic() - self._unready_since < _MID_SAVE_S:
                return False
        self._seen, self._unready_since = state, None
        screen.close()
        say("", style(f"--- {time.strftime('%H:%M:%S')} ".ljust(WIDTH, "-"), "dim"))
        if target is None:
            complain(str(state))
            return True
        try:
            judged = judge_by_the_rules(target, request, self._runner, sitting)
        except JudgeError as error:
            complain(str(error))
        else:
            submit(store, judged, sitting, at, watching=True)
        return True

    def _read(self) -> tuple[Target | None, object]:
        try:
            program, problem = (
                read_program(self._target.program.path),
                load_problem(self._target.problem.path),
            )
            state = (program.source, Oracle(problem, self._runner).fingerprint)
        except JudgeError as error:
            return None, str(error)
        return self._target._replace(program=program, problem=problem), state


class _StatusLine:
    """The last line: redrawn in place on a terminal, and written once after each verdict elsewhere."""

    def __init__(self) -> None:
        self._live = sys.stdout.isatty()
        self._text = ""

    def show(self, sitting: Sitting | None, now: float) -> None:
        text = _("Watching for saves. Ctrl-C stops.")
        text = clip(f"{clock_line(sitting, now)} {text}" if sitting else text, WIDTH - 1)
        if self._live and text != self._text:
            self._write(text + " " * (width_of(self._text) - width_of(text)))
        elif not self._text:
            say(text)
            sys.stdout.flush()
        self._text = text

    def close(self) -> None:
        if self._live and self._text:
            self._write(" " * (WIDTH - 1) + "\r")
        self._text = ""

    def _write(self, text: str) -> None:
        print(f"\r{text}", end="", flush=True)
