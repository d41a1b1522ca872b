"""The everyday forms of `judge run`, read without typer, whose import takes longer than the judging.

This only ever declines: anything unusual or wrong is left to typer, which owns the help and the
errors. A test holds the two to the same result.
"""

import os
from collections.abc import Callable
from typing import Any

from judge.problem import units


def _jobs(text: str) -> int | None:
    return int(text) if text in map(str, range(1, 65)) else None


_FLAGS = {"--examples": "examples", "--json": "as_json", "--all": "run_all", "--blind": "blind"}
_OPTIONS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "--problem": ("problem", str),
    "-p": ("problem", str),
    "--jobs": ("jobs", _jobs),
    "-j": ("jobs", _jobs),
    "--time-limit": ("time_s", units.seconds),
    "--memory-limit": ("memory_mb", units.megabytes),
}


def plain_run(arguments: list[str]) -> tuple[str | None, dict[str, Any]] | None:
    """The file and the fields of a Request, or None."""
    words = iter(arguments)
    if next(words, None) != "run":
        return None
    file = None
    fields: dict[str, Any] = {}
    for word in words:
        name, equals, attached = word.partition("=") if word.startswith("--") else (word, "", "")
        if word in _FLAGS:
            fields[_FLAGS[word]] = True
        elif name in _OPTIONS:
            field, convert = _OPTIONS[name]
            fields[field] = convert(attached if equals else next(words, ""))
        elif file is None and not word.startswith("-") and os.path.isfile(word):
            file = word
        else:
            return None
    return (file, fields) if all(fields.values()) else None
