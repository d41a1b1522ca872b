"""Run calls in other processes, under limits.

A Runner keeps a pool of lanes. Each lane has three pipes to its current process: requests go in,
answers come back as JSON, and whatever is printed comes back apart. On POSIX a lane forks its
processes from a small server; elsewhere it starts interpreters ahead of need. docs/architecture.md
has the whole picture.
"""

import contextlib
import sys
import threading
from collections.abc import Callable, Iterator

from judge.errors import JudgeError
from judge.i18n import _
from judge.runner import launch
from judge.runner.bytecode import compiled
from judge.runner.lane import Lane
from judge.runner.records import Call, Outcome, Program
from judge.runner.supervisor import Supervisor

_PATIENCE, _PATIENCE_ALONE = 3, 30


class Interrupted(BaseException):
    """The runner was closed under a call that was still running in another thread."""


class Runner:
    """Safe to share between threads. Use it in a with block."""

    def __init__(self, jobs: int | None = None, *, python: str | None = None, sandbox: bool = False) -> None:
        self.jobs = jobs or launch.default_jobs()
        self.python = python or sys.executable
        self._sandbox: list[str] = []  # the command that starts a confined server
        if sandbox:
            from judge.runner.sandbox import server_command

            self._sandbox = server_command(self.python)
        self._plain = not python and not sandbox
        self._idle: list[Lane] = []
        self._sessions: list[Session] = []
        self._state = threading.Condition()
        self._active = 0
        self._waiting_alone = 0
        self._closed = False
        # A problem's own code needs the judge's interpreter and its view of the files.
        self.trusted: Runner = self if self._plain else Runner(jobs)

    def __enter__(self) -> "Runner":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def run(self, call: Call, cancelled: Callable[[], bool] = lambda: False) -> Outcome:
        """Make one call in a process that has made no other."""
        with contextlib.closing(Session(self, stay=False, reload=True)) as session:
            return session.run(call, cancelled)

    def session(self, *, reload: bool) -> "Session":
        """A process kept for many calls, for speed. With reload, each call gets fresh globals."""
        session = Session(self, stay=True, reload=reload)
        with self._state:
            self._sessions.append(session)
        return session

    def close(self) -> None:
        with self._state:
            self._closed = True
            self._state.notify_all()
            self._state.wait_for(lambda: self._active == 0, timeout=10)
        for session in list(self._sessions):
            session.close()
        while self._idle:
            self._idle.pop().close()
        if self.trusted is not self:
            self.trusted.close()

    def _take_lane(self, program: Program) -> Lane:
        with self._state:
            lane = next((lane for lane in self._idle if lane.last_program == program), None)
            if lane := lane or next(iter(self._idle), None):
                self._idle.remove(lane)
        if lane and self._sandbox and lane.last_program != program:
            lane.close()  # one person's file must not find what another's left in the scratch folder
            lane = None
        try:
            lane = lane or self._new_lane()
        except OSError as error:
            message = _("Cannot start {python}: {reason}").format(python=self.python, reason=error.strerror)
            raise JudgeError(message) from error
        lane.last_program = program
        return lane

    def _new_lane(self) -> Lane:
        environment = launch.worker_environment()
        if sys.platform != "win32" and (launch.can_fork() or self._sandbox):
            from judge.runner.fork_lane import ForkLane

            if self._sandbox:
                from judge.runner.sandbox import ENVIRONMENT, outer_pid

                return ForkLane(lambda: launch.ForkServer(self._sandbox, ENVIRONMENT), outer_pid)
            command = launch.worker_command(self.python, "fork_server")
            return ForkLane(
                lambda: (self._plain and launch.take_early()) or launch.ForkServer(command, environment)
            )
        from judge.runner.spawn_lane import SpawnLane

        return SpawnLane(launch.worker_command(self.python, "standalone"), environment)

    @contextlib.contextmanager
    def _turn(self, *, alone: bool) -> Iterator[None]:
        with self._state:
            self._waiting_alone += alone
            self._state.wait_for(lambda: self._closed or not (self._active if alone else self._waiting_alone))
            if self._closed:
                raise Interrupted
            self._active += 1
        try:
            yield
        finally:
            with self._state:
                self._active -= 1
                self._waiting_alone -= alone
                self._state.notify_all()


class Session:
    """Calls made one after another. A process that passes a limit or dies is replaced."""

    def __init__(self, runner: Runner, *, stay: bool, reload: bool) -> None:
        self._runner, self._stay, self._reload = runner, stay, reload
        self._lane: Lane | None = None
        self._alive = False

    def run(self, call: Call, cancelled: Callable[[], bool] = lambda: False) -> Outcome:
        outcome = self._attempt(call, cancelled, alone=False)
        if outcome.starved:
            outcome = self._attempt(call, cancelled, alone=True)
        if self._runner._closed:
            raise Interrupted
        return outcome

    def _attempt(self, call: Call, cancelled: Callable[[], bool], *, alone: bool) -> Outcome:
        runner = self._runner
        with runner._turn(alone=alone):
            lane = self._lane = self._lane or runner._take_lane(call.program)
            patience = _PATIENCE_ALONE if alone else _PATIENCE
            supervisor = Supervisor(lane, call, patience, lambda: runner._closed or cancelled())
            try:
                if not self._alive:
                    lane.begin()
                    self._alive = True
                code = compiled(call.program.source) if runner.python == sys.executable else None
                outcome = supervisor.run(code, stay=self._stay, reload=self._reload)
            finally:
                if supervisor.spoiled or not self._stay:
                    lane.end(clean=not supervisor.spoiled)
                    self._alive = False
                output = lane.output
                if not self._stay:
                    self._release()
        if output.size > call.limits.output_bytes and outcome.ending != "cancelled":
            outcome = outcome._replace(ending="output_limit", value=None)
        return outcome._replace(printed=output.start, printed_bytes=output.size)

    def _release(self) -> None:
        lane, self._lane = self._lane, None
        if lane:
            with self._runner._state:
                self._runner._idle.append(lane)

    def close(self) -> None:
        if self._lane and self._alive:
            self._lane.dismiss()
            self._alive = False
        self._release()
        with self._runner._state:
            if self in self._runner._sessions:
                self._runner._sessions.remove(self)
