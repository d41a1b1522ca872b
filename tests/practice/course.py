"""Three small problems on a topic of their own, so that no test depends on the bundled set."""

from pathlib import Path

from tests.support import judge, write

SPEC = """
    title: {{en: Times {factor}, ko: 아주 아주 길고 긴 한글 제목을 가진 {factor}배 문제}}
    statement: Multiply it by {factor}.
    topic: zebra
    level: {level}
    order: {level}
    hints: [First nudge., Second nudge.]
    params:
      {name}_n: {{type: int, range: 0..50}}
    returns: int
    reference: {name}_reference.py
    examples:
      - {{args: {{{name}_n: 1}}, expected: {factor}}}
    tests:
      - {{name: secret trap, args: {{{name}_n: 37}}}}
"""
FACTORS = {"double": 2, "triple": 3, "quadruple": 4}


def write_course(folder="problems"):
    for level, (name, factor) in enumerate(FACTORS.items(), 1):
        write(f"{folder}/{name}.yaml", SPEC.format(name=name, factor=factor, level=level))
        write(f"{folder}/{name}_reference.py", f"def solution(n):\n    return {factor} * n  # the model\n")


def right(name):
    return f"def solution({name}_n):\n    return {FACTORS[name]} * {name}_n\n"


def partly_right(name):
    return f"def solution({name}_n):\n    return {FACTORS[name]} * min({name}_n, 9)\n"


def begin(*arguments):
    """The files that were handed out, by problem."""
    ran = judge(*arguments, "--json")
    assert ran.status == 0, ran.err
    return {entry["id"]: Path(entry["file"]) for entry in ran.json["problems"]}
