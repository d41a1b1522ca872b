"""The one form in which a spec's mistakes are reported: FILE:LINE: what is wrong, and the fix."""

from collections.abc import Iterable

from judge.errors import ProblemError
from judge.folders import short_path
from judge.i18n import _

_SHOWN = 50


def spec_error(path: str, mistakes: Iterable[tuple[int, str]]) -> ProblemError:
    ordered = sorted(dict.fromkeys(mistakes), key=lambda mistake: mistake[0])
    lines = [f"{short_path(path)}:{line}: {message}" for line, message in ordered[:_SHOWN]]
    if len(ordered) > _SHOWN:
        lines.append(_("... and {count} more").format(count=len(ordered) - _SHOWN))
    return ProblemError("\n".join(lines))
