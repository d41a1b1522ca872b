"""A draft as a short spec, with what the author has yet to decide written as comments."""

import json
from collections.abc import Iterator
from typing import Any

from judge.authoring.draft import Draft, Example, items_of
from judge.i18n import _
from judge.problem.shape_reader import UNFILLED_ALPHABET
from judge.problem.span_reader import UNFILLED_RANGE
from judge.problem.spec import Shape

REFERENCE = "reference.py"

_LINE = 100
_COMMENT_COLUMN = 32


def as_yaml(value: Any) -> str:
    """JSON is YAML, and quotes all text. But it leaves in characters that YAML forbids or folds."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)


def spec_text(problem_id: str, draft: Draft, schema: str) -> str:
    lines = [f"# yaml-language-server: $schema={schema}", f"title: {as_yaml(draft.title or problem_id)}"]
    lines += [f"{key}: {n}" for key, n in (("lesson", draft.lesson), ("level", draft.level)) if n is not None]
    lines += ["# statement: |", "#   " + _("What solution() must return, in Markdown."), ""]
    lines += ["# " + _("Bounds and a reference give generated tests. Take the bounds from the problem.")]
    lines += ["params:"]
    for place, (name, shape) in enumerate(draft.params.items()):
        seen = [] if draft.stand_in else [example.args[place] for example in draft.examples]
        lines += [f"  {name}:", f"    type: {shape.type_name}"]
        lines += [_remarked(f"    # {line}", remark) for line, remark in _offered_bounds(shape, seen)]
    lines += [f"returns: {draft.returns.type_name}"]
    if draft.returns.kind == "list":
        lines += [_remarked("# compare: any_order", _("if the order of the answer is free"))]
    elif draft.returns.kind == "float":
        lines += [_remarked("# compare: {tolerance: 1e-6}", _("if the problem allows an error"))]
    reference = f"reference: {REFERENCE}"
    lines += ["", reference if draft.has_reference else _remarked(f"# {reference}", _("once it is right"))]
    lines += [_remarked("# solutions:", _("wrong ones that the tests must catch"))]
    lines += ["#   wrong.py: wrong_answer", ""]
    lines += ["# " + _("A stand-in: replace it with the problem's own examples.")] * draft.stand_in
    lines += ["examples:", *(line for example in draft.examples for line in _example(draft, example))]
    return "\n".join(lines) + "\n"


def _remarked(line: str, remark: str) -> str:
    return f"{line:<{_COMMENT_COLUMN - 2}}  # {remark}" if remark else line


def _example(draft: Draft, example: Example) -> list[str]:
    pairs = [f"{name}: {as_yaml(value)}" for name, value in zip(draft.params, example.args)]
    inline = "  - args: {" + ", ".join(pairs) + "}"
    args = [inline] if len(inline) <= _LINE else ["  - args:", *(f"      {pair}" for pair in pairs)]
    return [*args, f"    expected: {as_yaml(example.expected)}"]


def _offered_bounds(shape: Shape, seen: list[Any]) -> Iterator[tuple[str, str]]:
    """The keys that this type needs, each with what the examples hold. Examples say little of the limits."""
    if shape.kind in ("int", "float"):
        yield f"range: {UNFILLED_RANGE}", _extent(seen)
    if shape.kind not in ("str", "list", "dict"):
        return
    yield f"len: {UNFILLED_RANGE}", _extent(list(map(len, seen)))
    if shape.kind == "str":
        letters = "".join(sorted(set("".join(seen))))
        yield (
            f"alphabet: {UNFILLED_ALPHABET}",
            _("such as a-z0-9") + (f"; {_has(as_yaml(letters[:30]))}" if letters else ""),
        )
    if shape.kind == "dict":
        yield from _nested("keys", Shape("str"), [key for value in seen for key in value])
    if shape.item:
        yield from _nested("items", shape.item, items_of(seen))
    if shape.kind == "list" and shape.item and shape.item.kind in ("list", "str"):
        is_grid = all(len(set(map(len, rows))) == 1 for rows in seen) and any(len(rows) > 1 for rows in seen)
        if is_grid:
            yield "rectangular: true", _("if all rows must be of one length")


def _nested(key: str, shape: Shape, seen: list[Any]) -> Iterator[tuple[str, str]]:
    if shape.kind in ("int", "float"):
        yield f"{key}: {UNFILLED_RANGE}", _extent(seen)
    elif inner := list(_offered_bounds(shape, seen)):
        yield f"{key}:", ""
        yield from ((f"  {line}", remark) for line, remark in inner)


def _extent(numbers: list[Any]) -> str:
    ends = sorted({min(numbers), max(numbers)}) if numbers else ()
    return _has("..".join(map(str, ends))) if ends else ""


def _has(values: str) -> str:
    return _("the examples have {values}").format(values=values)
