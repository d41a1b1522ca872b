"""Many different small inputs with the reference's answers, for holding other solvers against."""

import itertools

from judge.grading.cases import Case
from judge.grading.oracle import Oracle
from judge.grading.sampling import recipes
from judge.runner.records import pack

SMALL = (1, 2, 3, 4, 5, 6, 8, 11)
_WIDER = (30, 100, 400, 2000)  # for a problem with few small inputs, such as one that takes a single int
_DRAWS_PER_SAMPLE = 2
_MOST_BYTES = 8_000_000
_MOST_REFERENCE_S = 5.0


def sample_cases(oracle: Oracle, count: int, sizes: tuple[int | str, ...] = SMALL) -> list[Case]:
    """Fewer than count where the problem has no more, or they turn out large. Shortest first."""
    cases: dict[bytes, Case] = {}
    size = seconds = 0.0
    rounds = ((sizes, count * _DRAWS_PER_SAMPLE), (_WIDER, count)) if oracle.can_generate else ()
    supplies = (
        itertools.islice(recipes(oracle.problem, "verify", some, 11), draws) for some, draws in rounds
    )
    for recipe in itertools.chain.from_iterable(supplies):
        generated = oracle.generate(recipe)
        if generated and (args := pack(generated.args)) not in cases:
            value, cpu_s = oracle.solve(args)
            cases[args] = Case({"en": "sample"}, len(cases) + 1, "hidden", args, pack([value]), recipe, cpu_s)
            size, seconds = size + len(args), seconds + cpu_s
        if len(cases) == count or size > _MOST_BYTES or seconds > _MOST_REFERENCE_S:
            break
    return sorted(cases.values(), key=lambda case: len(case.args))
