"""A progress bar on stderr, which appears only once the work has proved to be slow."""

import sys
import threading
import time
from typing import Any

from judge.cli.terminal import safe

_DELAY_S = 0.6
_LOG_EVERY_S = 5.0


class ProgressBar:
    """Call it with (done, total). Where stderr is no terminal it writes a plain line now and then."""

    def __init__(self, label: str, delay_s: float = _DELAY_S) -> None:
        self.label = label
        self.count_text = ""
        self._done, self._total = 0.0, 0.0
        self._delay_s = delay_s
        self._over = threading.Event()
        self._thread = threading.Thread(target=self._show, daemon=True)

    def __call__(self, done: float, total: float, count_text: str = "") -> None:
        self._done, self._total = done, total
        self.count_text = count_text or (f"{done:g}/{total:g}" if total else "")

    def stage(self, label: str) -> "ProgressBar":
        self.label = label
        self(0, 0)
        return self

    def __enter__(self) -> "ProgressBar":
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._over.set()
        self._thread.join()

    def _show(self) -> None:
        if not sys.stderr.isatty():
            pause = max(self._delay_s, 2.0)
            while not self._over.wait(pause):
                print(safe(f"{self.label} {self.count_text}".strip()), file=sys.stderr, flush=True)
                pause = _LOG_EVERY_S
        elif not self._over.wait(self._delay_s):
            self._draw()

    def _draw(self) -> None:
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn

        columns: list[Any] = [TextColumn("{task.description}", markup=False), BarColumn(24)]
        columns.append(TextColumn("{task.fields[count]}", markup=False))
        started = time.monotonic() - self._delay_s
        bar = Progress(
            *columns,
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        with bar:
            task = bar.add_task("", count="")
            while not self._over.is_set():
                count = f"{self.count_text}  {time.monotonic() - started:.0f} s"
                total = self._total or 1
                bar.update(task, description=safe(self.label), completed=self._done, total=total, count=count)
                bar.refresh()
                self._over.wait(0.1)
