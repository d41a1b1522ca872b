"""The files that a problem's code reads or imports, apart from Python's and the judge's. Runs in the host."""

import os
import sys
from typing import Any

from judge.folders import PACKAGE

_NOT_OWN = (os.path.dirname(os.__file__) + os.sep, PACKAGE + os.sep)
_INSTALLED = {"site-packages", "dist-packages", "__pycache__"}


class OwnFiles:
    def __init__(self) -> None:
        self._opened: set[str] = set()
        self._other_modules = set(sys.modules)
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(args[0], int):
            self._opened.add(os.path.abspath(os.fsdecode(args[0])))

    def take(self) -> list[str]:
        """Those used since the last call."""
        opened, self._opened = self._opened, set()
        # A module may have been loaded from its bytecode, with the source never opened.
        return [*filter(_is_own, opened), *self._modules().values()]

    def forget_modules(self) -> None:
        """So that a solver's helper starts as fresh as the solver does."""
        for name in self._modules():
            del sys.modules[name]

    def _modules(self) -> dict[str, str]:
        own = {}
        for name in sys.modules.keys() - self._other_modules:
            path = getattr(sys.modules[name], "__file__", None) or ""
            if path.endswith(".py") and not name.startswith("_judge_") and _is_own(os.path.abspath(path)):
                own[name] = os.path.abspath(path)
            else:
                self._other_modules.add(name)
        return own


def _is_own(path: str) -> bool:
    return not path.startswith(_NOT_OWN) and _INSTALLED.isdisjoint(path.split(os.sep))
