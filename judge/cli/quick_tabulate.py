"""tabulate, imported without the two modules that take three quarters of its import time.

It loads importlib.metadata only to learn its own version, and wcwidth even for ASCII text. Together
they cost as much as running thirty tests, so each is stood in for until it is really needed.
"""

import importlib
import sys
from types import ModuleType
from typing import Any


class _Deferred(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(importlib.import_module(self.__name__), name)


def _text_width(text: str) -> Any:
    return len(text) if text.isascii() else importlib.import_module("wcwidth").wcswidth(text)


_SHORTCUTS: dict[str, dict[str, Any]] = {
    "importlib.metadata": {"version": lambda package: "unknown", "PackageNotFoundError": ImportError},
    "wcwidth": {"wcswidth": _text_width},
}


def _load() -> Any:
    stand_ins = {name: _Deferred(name) for name in _SHORTCUTS if name not in sys.modules}
    for name, stand_in in stand_ins.items():
        vars(stand_in).update(_SHORTCUTS[name])
    sys.modules.update(stand_ins)
    try:
        return importlib.import_module("tabulate").tabulate
    finally:
        for name, stand_in in stand_ins.items():
            if sys.modules.get(name) is stand_in:
                del sys.modules[name]


tabulate = _load()
