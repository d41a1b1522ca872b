"""`judge stress`, and what it remembers."""

from tests.support import RIGHT_CRANE, judge, write

SPEC = """
params: {{n: {{type: int, range: 1..{}}}}}
returns: int
reference: r.py
auto: false
tests: [{{args: [1]}}]
"""


def set_up():
    write("problems/double.yaml", SPEC.format(50))
    write("problems/r.py", "def solution(n): return 2 * n")
    write("double.py", "def solution(n): return 2 * n if n < 7 else 0")


def test_a_finding_is_shrunk_remembered_and_not_scored():
    set_up()
    assert judge("run", "double.py").status == 0
    ran = judge("stress", "double.py", "--seed", "1", "--json")
    assert (ran.status, ran.json["counterexample"]["args"]) == (1, {"n": 7})
    document = judge("run", "double.py", "--json").json
    assert (document["verdict"], document["score"]) == ("wrong_answer", 100)
    assert document["tests"][0]["group"] == "remembered"
    assert "n = 7" in judge("stress", "-p", "double", "--list").out
    assert "forgotten: 1" in judge("stress", "double.py", "--forget").out
    assert judge("run", "double.py").status == 0


def test_a_seed_repeats():
    set_up()
    first, second = (judge("stress", "double.py", "--seed", "5", "--json", JUDGE_HOME=home) for home in "ab")
    assert first.json == second.json


def test_a_finding_that_is_no_longer_legal_is_dropped():
    set_up()
    judge("stress", "double.py")
    write("problems/double.yaml", SPEC.format(6))
    assert judge("run", "double.py").status == 0
    write("problems/double.yaml", SPEC.format(50))
    assert judge("stress", "double.py", "--list", "--json").json == []


def test_a_right_solution_survives():
    ran = judge("stress", write("a.py", RIGHT_CRANE), "--runs", "40")
    assert ran.status == 0 and "No difference found in 40 inputs" in ran.words


def test_a_problem_that_cannot_make_inputs_says_so():
    write("problems/p.yaml", "params: {zz: int}\nreturns: int\ntests: [{args: [1], expected: 1}]")
    ran = judge("stress", write("a.py", "def solution(zz): return 1"))
    assert ran.status == 2 and "needs a reference" in ran.words


def test_a_finding_outlives_an_edit_that_leaves_its_generator_alone():
    set_up()
    write("problems/g.py", "def generate(draw): return {}")
    spec = SPEC.format(50) + "generator: g.py\n"
    write("problems/double.yaml", spec)
    judge("stress", "double.py")
    write("problems/double.yaml", spec + "statement: Double it.")
    assert judge("run", "double.py").status == 1
