"""No false failure while every core has four busy loops to run as well.

python -m benchmarks.busy_machine
"""

import os
import subprocess
import sys

from benchmarks.harness import JUDGE, RIGHT, ROOT, scratch

RUNS = {RIGHT: 200, str(ROOT / "problems" / "unfinished-runner" / "plain.py"): 50}
# Ends by itself when this script has gone, or after an hour.
BURN = (
    "import os, time\nparent = os.getppid()\nwhile os.getppid() == parent and time.process_time() < 900: pass"
)


def run(file: str) -> int:
    return subprocess.run([JUDGE, "run", file], capture_output=True).returncode


def main() -> None:
    for file in RUNS:
        run(file)  # the reference is timed while the machine is idle, which is the harder case
    burners = [subprocess.Popen([sys.executable, "-c", BURN]) for _loop in range(4 * (os.cpu_count() or 1))]
    try:
        for file, count in RUNS.items():
            failures = sum(run(file) != 0 for _run in range(count))
            busy = sum(burner.poll() is None for burner in burners)
            print(
                f"{os.path.relpath(file, ROOT)}: {failures} false failures in {count} runs, {busy} busy loops"
            )
    finally:
        for burner in burners:
            burner.kill()


if __name__ == "__main__":
    with scratch():
        main()
