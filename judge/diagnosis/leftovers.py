"""Failures that come from a top-level call of solution, which leaves its globals used before the test.

The platform imports the file too, so the verdict stands. But the code inside solution is right as it
reads, and no input or replay would show why it fails.
"""

import ast

from judge.diagnosis.trials import behaviour
from judge.grading.grade import Result
from judge.grading.oracle import Oracle
from judge.grading.verdict import rule_on
from judge.i18n import _
from judge.problem.source import parse_quietly
from judge.runner.records import Call, Program


def blame_leftovers(oracle: Oracle, program: Program, result: Result) -> Result:
    """The result, with a note if the same test goes differently once those calls are taken out."""
    outcome, case = result.outcome, result.case
    if not outcome or outcome.phase == "load" or result.verdict not in ("wrong_answer", "runtime_error"):
        return result
    remover = _CallRemover()
    try:
        tree = remover.visit(parse_quietly(program.source))
        if not remover.lines or not case.answer:
            return result
        without = program._replace(source=ast.unparse(tree).encode())
    except (SyntaxError, ValueError, RecursionError):  # it may be written for another Python
        return result
    again = oracle.runner.run(Call(without, case.args, result.limits))
    if rule_on(oracle, case.args, case.expected, again).verdict == "passed":
        message = _(
            "Line {line} calls solution while the file loads, and what that leaves behind spoils this test: "
            "it passes without the call. Remove such calls, or reset the global variables inside solution."
        )
    elif again.ending == outcome.ending == "returned" and behaviour(again) != behaviour(outcome):
        message = _(
            "Line {line} calls solution while the file loads, and the answer is another without that call, "
            "though still wrong. Remove such calls first."
        )
    else:
        return result
    return result._replace(note=message.format(line=remover.lines[0]))


class _CallRemover(ast.NodeTransformer):
    def __init__(self) -> None:
        self.lines: list[int] = []

    def visit(self, node: ast.AST) -> ast.AST:
        match node:
            case ast.FunctionDef() | ast.Lambda() | ast.If(test=ast.Compare(left=ast.Name(id="__name__"))):
                return node  # not run by an import
            case ast.Call(func=ast.Name(id="solution")):
                self.lines.append(node.lineno)
                return ast.Constant(None)
            case ast.Assert():
                return self.generic_visit(ast.Expr(node.test))  # it would fail with the call gone
        return self.generic_visit(node)
