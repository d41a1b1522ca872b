"""What is known of a new problem before its spec is written."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from judge.problem.spec import Shape

_KINDS = ((bool, "bool"), (int, "int"), (float, "float"), (str, "str"), (list, "list"), (dict, "dict"))


class Example(NamedTuple):
    args: list[Any]
    expected: Any


class Draft(NamedTuple):
    params: dict[str, Shape]
    returns: Shape
    examples: list[Example]
    title: str | None = None
    lesson: int | None = None
    level: int | None = None
    stand_in: bool = False  # the example is made up, for the author to replace
    has_reference: bool = False
    notes: tuple[str, ...] = ()  # what the author should check


def kind_of(value: Any) -> str:
    return next((kind for python_type, kind in _KINDS if isinstance(value, python_type)), "any")


def items_of(values: Sequence[Any]) -> list[Any]:
    return [item for value in values for item in (value.values() if isinstance(value, dict) else value)]


def shape_of(values: Sequence[Any]) -> Shape:
    """The narrowest type that holds them all."""
    kinds = set(map(kind_of, values))
    if kinds == {"int", "float"} and all(abs(value) < 2**53 for value in values):
        return Shape("float")
    kind = kinds.pop() if len(kinds) == 1 else "any"
    return Shape(kind, shape_of(items_of(values)) if kind in ("list", "dict") else None)


def draft_of(names: Sequence[str], examples: list[Example]) -> Draft:
    params = {name: shape_of([each.args[place] for each in examples]) for place, name in enumerate(names)}
    return Draft(params, shape_of([each.expected for each in examples]), examples)
