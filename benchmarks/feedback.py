"""How long a learner waits on crane: for a failure's smallest input, and for `judge watch`.

python -m benchmarks.feedback
"""

import json
import signal
import statistics
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.crane_tests import cases_of
from benchmarks.harness import BUGGY, JUDGE, RIGHT, ROOT, measure, ms, paired, report, scratch
from judge.runner.records import unpack

CRANE = ROOT / "problems" / "crane"
SAVES = 25


def failing_against_passing() -> None:
    wrong = [BUGGY, str(CRANE / "wrong" / "no_empty_check.py")]
    passing, *failing = paired(([JUDGE, "run", RIGHT], 0), *(([JUDGE, "run", file], 1) for file in wrong))
    for file, cost in zip(wrong, failing):
        ratio = cost.seconds / passing.seconds
        figures = f"failing {ms(cost.seconds)}, passing {ms(passing.seconds)}"
        report(f"run {Path(file).name}", figures, ratio, "<= 4", ratio <= 4)


def watch_against_bare_loop() -> None:
    cases = cases_of(str(CRANE / "problem.yaml"))
    Path("tests.json").write_text(json.dumps([[unpack(case.args), case.expected] for case in cases]))
    bare = [sys.executable, str(ROOT / "benchmarks" / "bare_loop.py"), RIGHT, "tests.json"]
    source = Path(RIGHT).read_text()
    Path("me.py").write_text(source)
    waits, floors = [], []
    with subprocess.Popen([JUDGE, "watch", "me.py"], stdout=subprocess.PIPE, text=True) as watch:
        try:
            verdicts = (line for line in watch.stdout if line.startswith("Score"))
            next(verdicts)
            for save in range(SAVES):
                time.sleep(0.5)
                floors.append(measure(bare).seconds)
                started = time.perf_counter()
                Path("me.py").write_text(f"{source}# {save}\n")
                next(verdicts)
                waits.append(time.perf_counter() - started)
        finally:
            watch.send_signal(signal.SIGTERM)
    wait, floor = statistics.median(waits), statistics.median(floors)
    figures = f"watch {ms(wait)}, bare loop {ms(floor)}"
    report("watch, save to verdict", figures, wait / floor, "<= 1.5", wait <= 1.5 * floor)


if __name__ == "__main__":
    with scratch():
        failing_against_passing()
        watch_against_bare_loop()
