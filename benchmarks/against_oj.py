"""`judge run` against `oj test` on the same crane tests.

python -m benchmarks.against_oj PYTHON_WITH_ONLINE_JUDGE_TOOLS
"""

import json
import os
import sys
from pathlib import Path

from benchmarks.crane_tests import write_specs
from benchmarks.harness import JUDGE, RIGHT, ms, paired, report, scratch
from judge.runner.records import unpack

TARGETS = {30: 4, 300: 8}
OJ_WITHOUT_UPDATE_CHECK = (
    "import onlinejudge_command.update_checking as check; check.run = lambda: True; "
    "from onlinejudge_command.main import main; main()"
)


def main(oj_python: str) -> None:
    for count, target in TARGETS.items():
        with scratch():
            os.mkdir("test")
            for number, case in enumerate(write_specs(count)):
                Path(f"test/{number}.in").write_text(json.dumps(unpack(case.args)))
                Path(f"test/{number}.out").write_text(f"{case.expected}\n")
            driver = "\nimport json, sys\nprint(solution(*json.load(sys.stdin)))\n"
            Path("main.py").write_text(Path(RIGHT).read_text() + driver)
            oj = [
                oj_python,
                "-c",
                OJ_WITHOUT_UPDATE_CHECK,
                "test",
                "-j",
                "2",
                "-c",
                f"{sys.executable} main.py",
            ]
            ours = {
                kind: [JUDGE, "run", RIGHT, "-p", kind, "--jobs", "2"] for kind in ("generated", "inline")
            }
            theirs, *costs = paired(*((command, 0) for command in (oj, *ours.values())))
            for kind, cost in zip(ours, costs):
                ratio = theirs.seconds / cost.seconds
                figures = f"oj {ms(theirs.seconds)}, judge {ms(cost.seconds)}"
                report(f"{count} tests, {kind}", figures, ratio, f">= {target}", ratio >= target)


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__))
