"""Reading a solution's file, and what can be told from it without running it."""

import ast
import os
import re
import warnings
from typing import NamedTuple

from judge.errors import JudgeError
from judge.folders import short_path
from judge.i18n import _
from judge.runner.records import MB, Program

MAX_SOURCE_BYTES = 4 * MB


class Outline(NamedTuple):
    compiles: bool
    defines_solution: bool
    params: tuple[str, ...] | None = None  # the required ones; None where they cannot be seen
    most_params: int = 0

    def accepts(self, count: int) -> bool:
        return self.params is None or len(self.params) <= count <= self.most_params


def read_program(path: str) -> Program:
    shown = short_path(path)
    if not os.path.exists(path):
        raise JudgeError(
            _("{file}: no such file. Check the path, and quote it if it has spaces.").format(file=shown)
        )
    if not os.path.isfile(path):
        raise JudgeError(_("{file} is not a file. Give the path of a .py file.").format(file=shown))
    try:
        with open(path, "rb") as file:
            source = file.read(MAX_SOURCE_BYTES + 1)
    except OSError as error:
        raise JudgeError(
            _("Cannot read {file}: {reason}").format(file=shown, reason=error.strerror)
        ) from error
    if len(source) > MAX_SOURCE_BYTES:
        message = _("{file} is over the limit of {mb} MB for a source file.")
        raise JudgeError(message.format(file=shown, mb=MAX_SOURCE_BYTES // MB))
    return Program(os.path.abspath(path), source)


def imported_neighbours(program: Program) -> list[str]:
    """Files beside it that its import lines may mean. Naming too many does no harm."""
    lines = re.findall(rb"\b(?:from|import)[ \t]+([^\r\n#]+)", program.source)
    names = {name for line in lines for name in re.findall(r"\w+", line.decode("utf-8", "replace"))}
    found = []
    for path in sorted(os.path.join(os.path.dirname(program.path), name) for name in names):
        inside = sorted(os.listdir(path)) if os.path.isdir(path) else ()
        found += [f"{path}.py", *(os.path.join(path, name) for name in inside if name.endswith(".py"))]
    return list(filter(os.path.isfile, found))


def is_utf8(source: bytes) -> bool:
    try:
        return "\0" not in source.decode("utf-8")
    except UnicodeDecodeError:
        return False


def parse_quietly(source: str | bytes) -> ast.Module:
    """Python's warnings about someone's code, such as a stray backslash, are not ours to print."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return ast.parse(source)


def outline(source: bytes) -> Outline:
    try:
        tree = parse_quietly(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _outline_of_broken(source)
    found = Outline(compiles=True, defines_solution=False)
    pending: list[ast.AST] = list(reversed(tree.body))
    while pending:
        match node := pending.pop():
            case (
                ast.FunctionDef(name="solution", args=args)
                | ast.Assign(targets=[ast.Name(id="solution")], value=ast.Lambda(args=args))
            ):
                names = [arg.arg for arg in (*args.posonlyargs, *args.args)]
                required = tuple(names[: len(names) - len(args.defaults)])
                found = Outline(True, True, None if args.vararg else required, len(names))
            case (
                ast.Name(id="solution", ctx=ast.Store())
                | ast.alias(name="solution", asname=None)
                | ast.alias(asname="solution")
            ):
                found = found._replace(defines_solution=True)
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.expr():
                pass
            case _:
                pending += reversed(list(ast.iter_child_nodes(node)))
    return found


def _outline_of_broken(source: bytes) -> Outline:
    """A file with a syntax error still deserves a verdict for the right problem."""
    text = source.replace(b"\0", b"").decode("utf-8", "replace")  # as text, \s takes a pasted U+00A0 too
    signatures = re.findall(r"^[^\w\n]*def\s+solution\b\s*\(?([^()\n]*)", text, re.MULTILINE)
    if not signatures:
        return Outline(compiles=False, defines_solution=False)
    plain = re.sub(r"\[[^:]*\]", "", signatures[-1])
    names = tuple(re.findall(r"(?:^|,)\s*(\w+)", plain))
    return Outline(False, True, names or None, len(names))
