from tests.support import judge, write


def test_a_hole_at_the_references_own_threshold_is_found():
    write(
        "problems/fee.yaml", "params: {order: {type: int, range: 1..100000}}\nreturns: int\nreference: r.py"
    )
    write("problems/r.py", "def solution(order): return order if order >= 54321 else order + 3")
    [result] = judge("verify", "fee", "--mutants", "--json").json
    assert {"order": 54321} in [hole["args"] for hole in result["mutants"]["holes"]]
