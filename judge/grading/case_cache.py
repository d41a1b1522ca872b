"""Keeping cases with their answers for as long as everything that made them is unchanged."""

import os
from collections.abc import Callable
from typing import TypeVar

from judge import cache
from judge.grading.oracle import Oracle

T = TypeVar("T")


def cached(oracle: Oracle, kind: str, slot: str, build: Callable[[], T], also: bytes = b"") -> T:
    """Which files the problem's code reads is known only once it has run, so they are stored beside it."""
    key = cache.digest(oracle.fingerprint.encode(), also)
    stored: tuple[T, dict[str, str]] | None = cache.load(kind, slot, key)
    if stored and all(_digest(path) == digest for path, digest in stored[1].items()):
        return stored[0]
    value = build()
    cache.store(kind, slot, key, (value, {path: _digest(path) for path in oracle.files_used.copy()}))
    return value


def _digest(path: str) -> str:
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):
        return ""
    with open(path, "rb") as file:
        return cache.digest(file.read())
