"""The crane problem with an exact number of tests, written for `judge` and for other runners."""

import json
import shutil
from pathlib import Path

import yaml

from benchmarks.harness import ROOT
from judge.grading.cases import Case, build_cases
from judge.grading.oracle import Oracle
from judge.problem.catalog import load_problem
from judge.runner.records import unpack
from judge.runner.runner import Runner


def cases_of(spec: str) -> list[Case]:
    with Runner() as runner:
        return build_cases(Oracle(load_problem(spec), runner))


def write_specs(count: int) -> list[Case]:
    """problems/generated and problems/inline hold the same tests, which are returned."""
    shutil.copytree(ROOT / "problems" / "crane", "problems/generated")
    spec = yaml.safe_load(Path("problems/generated/problem.yaml").read_text(encoding="utf-8"))
    del spec["examples"], spec["tests"], spec["lesson"]
    spec.update(auto=False, generated=[{"name": "random", "count": count, "values": "few"}])
    Path("problems/generated/problem.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
    cases = cases_of("problems/generated/problem.yaml")
    lines = ["params:", "  board: list[list[int]]", "  moves: list[int]", "returns: int", "tests:"]
    for case in cases:
        lines += [f"  - args: {json.dumps(unpack(case.args))}", f"    expected: {case.expected}"]
    Path("problems/inline.yaml").write_text("\n".join(lines))
    return cases
