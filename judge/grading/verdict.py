"""From the runner's facts to a verdict."""

from typing import Any, NamedTuple

from judge.grading.compare import Judgement, compare, likely_cause, too_deep, unsendable_cause
from judge.grading.oracle import Oracle
from judge.problem import bounds
from judge.runner.records import Outcome

LIMIT_VERDICTS = ("time_limit", "memory_limit", "output_limit")


class Ruling(NamedTuple):
    verdict: str
    note: str = ""


def judge_answer(oracle: Oracle, args: bytes, actual: Any, expected: Any) -> Judgement:
    if actual != expected and too_deep(actual):
        return Judgement(False, unsendable_cause("deep", ""))
    if "checker" not in oracle.programs:
        return compare(actual, expected, oracle.problem.comparison)
    # A checker may take the declared type for granted, so a wrong type cannot crash it.
    actual = _as_declared(actual, "float" in oracle.problem.returns.type_name)
    if broken := bounds.check("answer", oracle.problem.returns, actual, {}):
        return Judgement(
            actual == expected, "" if actual == expected else likely_cause(actual, expected) or broken
        )
    reason = oracle.check(args, actual, expected)
    return Judgement(reason is None, reason or "")


def _as_declared(value: Any, floats: bool) -> Any:
    if isinstance(value, list):
        return [_as_declared(item, floats) for item in value]
    return int(value) if isinstance(value, float) and not floats and value.is_integer() else value


def rule_on(oracle: Oracle, args: bytes, expected: Any, outcome: Outcome) -> Ruling:
    if outcome.ending == "returned":
        judgement = judge_answer(oracle, args, outcome.value, expected)
        return Ruling("passed" if judgement.passed else "wrong_answer", judgement.note)
    if outcome.ending == "unsendable":
        return Ruling("wrong_answer", unsendable_cause(outcome.fault.cause, outcome.fault.subject))
    if outcome.ending == "cancelled":
        return Ruling("skipped")
    if outcome.fault.cause == "printing":  # short lines use up the time before they reach the output limit
        return Ruling("output_limit")
    if outcome.phase == "load" and outcome.ending in ("raised", "time_limit"):
        return Ruling("load_error")
    return Ruling(outcome.ending if outcome.ending in LIMIT_VERDICTS else "runtime_error")
