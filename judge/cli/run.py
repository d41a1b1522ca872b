"""`judge run FILE`."""

from judge.cli.delivery import deliver
from judge.cli.judging import judge_target
from judge.cli.new_file import refuse_existing
from judge.cli.request import Request, resolve
from judge.errors import JudgeError
from judge.i18n import _


def run_file(file: str | None, request: Request) -> int:
    if file is None:
        raise JudgeError(_("Name the file to judge: judge run FILE"))
    if request.save:
        refuse_existing(request.save)
    target = resolve(file, request.problem)
    with request.runner() as runner:
        judged = judge_target(target, request, runner)
    return deliver(judged)
