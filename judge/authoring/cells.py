"""The value in one cell of an example table. What could mean two things is refused, with both named."""

import ast
import json
import math
import re
import warnings
from collections.abc import Iterator
from typing import Any

from judge.i18n import _

MAX_DEPTH = 20

_WORDS = {"true": True, "false": False, "True": True, "False": False, "TRUE": True, "FALSE": False}
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_NEARLY_A_NUMBER = re.compile(r"[-+–]?\(?[.,]?\d[\d.,\s^_']*\)?")
_STRING = r"""(?<!\\)"(?:\\.|[^"\\])*"|(?<!\\)'(?:\\.|[^'\\])*'|[“”][^“”]*[“”]|[‘’][^‘’]*[‘’]"""
_TOKEN = re.compile(rf"\s*({_STRING}|[\[\],]|[^\[\],]+)")
_QUOTES = "\"'“”‘’"


class Ambiguous(Exception):
    """The argument says why, and what to write instead."""


class Unquoted(str):
    """Text that had no quotes. Whether that is plain enough depends on the rest of its column."""

    @property
    def is_nearly_a_number(self) -> bool:
        return bool(_NEARLY_A_NUMBER.fullmatch(self))


def read_cell(text: str) -> Any:
    if not text:
        raise Ambiguous(_('the cell is empty. Write its value, or "" for empty text.'))
    if has_thousands(text):
        text = text.replace(",", "")
    if text[0] in "[{":
        value = _collection(text)
    else:
        value = _scalar(text)
        if isinstance(value, Unquoted) and "," in value and not value.is_nearly_a_number:
            raise Ambiguous(_("it could be a list or text. Put brackets or double quotes around it."))
    if not all(map(_is_plain, leaves(value))):
        raise _unreadable()
    return value


def has_thousands(text: str) -> bool:
    return bool(_THOUSANDS.fullmatch(text.replace("−", "-")))


def leaves(value: Any, depth: int = 0) -> Iterator[Any]:
    if depth > MAX_DEPTH:
        raise Ambiguous(_("nesting is deeper than the limit of {limit}.").format(limit=MAX_DEPTH))
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            yield from leaves(item, depth + 1)
    else:
        yield value


def literal(source: str | ast.expr) -> Any:
    """A Python literal as its JSON value, so that tuples become lists. Raises Ambiguous for other code."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            text = json.dumps(ast.literal_eval(source), ensure_ascii=False, allow_nan=False)
        return json.loads(text.encode())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        raise _unreadable() from None


def _unreadable() -> Ambiguous:
    return Ambiguous(_('it is not one whole value. Write it as JSON, such as 3, "text" or [1, 2].'))


def _is_plain(leaf: Any) -> bool:
    if isinstance(leaf, str):
        return not re.search("[\ud800-\udfff]", leaf)
    return not isinstance(leaf, float) or math.isfinite(leaf)


def _json_or_literal(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return literal(text)


def _scalar(text: str) -> Any:
    if text[0] in _QUOTES or text[-1] in '"”':
        if not re.fullmatch(_STRING, text):
            raise _unreadable()
        return _json_or_literal(text) if text[0] in "\"'" else text[1:-1]
    if _NUMBER.fullmatch(number := text.replace("−", "-")):
        return _json_or_literal(number)
    return None if text in ("null", "None") else _WORDS.get(text, Unquoted(text))


def _collection(text: str) -> Any:
    bare = re.sub(_STRING, '""', text)
    for items in re.findall(r"\[([^\[\]]*)\]", bare):
        spaced = re.split(r",\s+", items.strip())
        grouped = len(spaced) > 1 and all(has_thousands(n) or _NUMBER.fullmatch(n) for n in spaced)
        if (grouped and any(map(has_thousands, spaced))) or re.search(r"[1-9]\d?\d?,0\d\d\b", items):
            message = _(
                "a comma in it could separate items or thousands. "
                "Remove those for thousands, and put a space after the others."
            )
            raise Ambiguous(message)
    try:
        return _json_or_literal(text)
    except Ambiguous:
        if re.search(r"[{}()]|\.\.\.|…", bare):
            raise
    tokens = [token.strip() for token in reversed(_TOKEN.findall(text))]
    value = _list(tokens, 0)
    if tokens:
        raise _unreadable()
    return value


def _list(tokens: list[str], depth: int) -> list[Any]:
    """A list whose text lost its quotes, as in [ab, cd]. The tokens are taken from the end."""
    items: list[Any] = []
    tokens.pop()
    while tokens and tokens[-1] != "]":
        if tokens[-1] in (",", "") or depth > MAX_DEPTH:
            raise _unreadable()
        items.append(_list(tokens, depth + 1) if tokens[-1] == "[" else _scalar(tokens.pop()))
        if tokens[-1:] == [","]:
            tokens.pop()
        elif tokens[-1:] != ["]"]:
            raise _unreadable()
    if not tokens:
        raise _unreadable()
    tokens.pop()
    return items
