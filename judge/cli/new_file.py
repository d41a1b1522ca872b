"""Writing what the user asked to have saved, and never over a file of theirs."""

import os

from judge.errors import JudgeError
from judge.i18n import _


def refuse_existing(path: str) -> None:
    """Call before slow work, so that the refusal does not come after it."""
    if os.path.lexists(path):
        raise JudgeError(
            _("{file} exists already, and was left as it is. Choose another name.").format(file=path)
        )


def write_new_file(path: str, text: str, encoding: str = "utf-8") -> None:
    refuse_existing(path)
    try:
        with open(path, "x", encoding=encoding, errors="backslashreplace", newline="") as file:
            file.write(text)
    except OSError as error:
        raise JudgeError(
            _("Cannot write {file}: {reason}").format(file=path, reason=error.strerror)
        ) from error
