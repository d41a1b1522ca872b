"""The slowest first run and later run of a reference solution, by topic.

python -m benchmarks.curriculum
"""

import itertools

from benchmarks.harness import JUDGE, ROOT, measure, scratch
from judge.problem.catalog import load_problem


def main() -> None:
    with scratch():
        problems = [load_problem(str(spec)) for spec in sorted(ROOT.glob("problems/*/problem.yaml"))]
    problems.sort(key=lambda problem: problem.topic)
    for topic, group in itertools.groupby(problems, key=lambda problem: problem.topic):
        cold, warm = {}, {}
        for problem in group:
            with scratch():
                command = [JUDGE, "run", problem.code["reference"], "-p", problem.id]
                cold[problem.id], warm[problem.id] = measure(command).seconds, measure(command).seconds
        slowest = (f"{max(times.values()):4.1f} s ({max(times, key=times.get)})" for times in (cold, warm))
        print(f"{topic:<20} cold {next(slowest):<30} warm {next(slowest)}", flush=True)


if __name__ == "__main__":
    main()
