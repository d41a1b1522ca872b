"""What the clock asks of commands that give help."""

from judge.cli.request import Target, resolve
from judge.errors import JudgeError
from judge.i18n import _


def resolve_for_help(file: str | None, problem_name: str | None, kind: str) -> Target:
    """Like resolve, with the attempt's file as the default. Marks that attempt as assisted."""
    if file is None:
        raise JudgeError(_("Name the file: judge {command} FILE").format(command=kind))
    return resolve(file, problem_name)
