"""Ten times the job should cost no more than ten times the time or the memory.

python -m benchmarks.scaling
"""

import os
import re
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.harness import JUDGE, RIGHT, ROOT, Cost, measure, ms, paired, report, scratch
from judge.practice.store import store_path

BUNDLED = len(list(ROOT.glob("problems/*/problem.yaml")))


def catalog(scale: int) -> dict[str, list[str]]:
    """The bundled problems are always there, so this adds the rest."""
    crane = (ROOT / "problems" / "crane" / "problem.yaml").read_text(encoding="utf-8")
    spec = (
        crane.partition("reference:")[0]
        + "examples:"
        + crane.partition("examples:")[2].partition("generated:")[0]
    )
    os.mkdir("problems")
    for number in range(BUNDLED * (scale - 1)):
        copy = re.sub(r"title: .*\nlesson: .*", f"title: Copy {number}", spec).replace(
            "moves", f"moves{number}"
        )
        Path(f"problems/copy-{number}.yaml").write_text(copy, encoding="utf-8")
    return {"list": ["list"], "recognise and run": ["run", RIGHT, "--examples"]}


def history(scale: int) -> dict[str, list[str]]:
    """One real run, and copies of it spread over a year."""
    measure([JUDGE, "run", RIGHT])
    runs, year = 10_000 * scale, 365 * 86400
    with sqlite3.connect(store_path()) as store:
        store.executemany(
            "INSERT INTO runs (at, problem, verdict, score, file, source, examples, late, assisted) "
            "SELECT ?, problem, verdict, score, file, source, 0, 0, 0 FROM runs WHERE id = 1",
            ((time.time() - year * number / runs,) for number in range(runs, 1, -1)),
        )
        store.execute("UPDATE progress SET runs = ?", [runs])
        store.execute("REPLACE INTO days SELECT date(at, 'unixepoch'), count(*) FROM runs GROUP BY 1")
    store.close()
    return {"history": ["history"], "history --json": ["history", "--json"], "stats": ["stats"]}


def large_test(scale: int) -> dict[str, list[str]]:
    os.mkdir("problems")
    Path("sum.py").write_text("def solution(items): return sum(items)")
    Path("problems/sum.yaml").write_text(
        f"params: {{items: {{type: 'list[int]', len: {100_000 * scale}, items: 0..1000000}}}}\n"
        "returns: int\nreference: ../sum.py\nauto: false\ngenerated: [{name: large}]"
    )
    return {"run": ["run", "sum.py"]}


def folder(scale: int) -> dict[str, list[str]]:
    os.mkdir("study")
    for number in range(100 * scale):
        Path(f"study/{number}.py").write_text(f"{Path(RIGHT).read_text()}# copy {number}\n")
    return {"run": ["run", "study"]}


def compare(job: str, build: Callable[[int], dict[str, list[str]]], rounds: int) -> None:
    costs: dict[str, list[Cost]] = {}
    for scale in (1, 10):
        with scratch():
            commands = build(scale)
            measured = paired(*(([JUDGE, *words], 0) for words in commands.values()), rounds=rounds)
        for name, cost in zip(commands, measured):
            costs.setdefault(name, []).append(cost)
    for name, (small, large) in costs.items():
        ratio = large.seconds / small.seconds
        figures = f"{ms(small.seconds)} to {ms(large.seconds)}, {small.peak_mb:.0f} to {large.peak_mb:.0f} MB"
        report(f"{job}: {name}", figures, ratio, "<= 10", max(ratio, large.peak_mb / small.peak_mb) <= 10)


if __name__ == "__main__":
    compare(f"{BUNDLED} to {10 * BUNDLED} problems", catalog, 7)
    compare("10,000 to 100,000 runs", history, 7)
    compare("100,000 to 1,000,000 items", large_test, 7)
    compare("100 to 1,000 files", folder, 1)
