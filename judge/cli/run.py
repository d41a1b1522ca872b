"""`judge run FILE`."""

from judge.cli.new_file import refuse_existing
from judge.cli.on_clock import resolve_on_clock, sitting_for
from judge.cli.practice.submitting import judge_by_the_rules, submit
from judge.cli.request import Request
from judge.practice.store import Store


def run_file(file: str | None, request: Request) -> int:
    if request.save:
        refuse_existing(request.save)
    with Store() as store:
        sitting, at = sitting_for(store, file), store.now()
        target = resolve_on_clock(sitting, file, request.problem, "run")
        with request.runner() as runner:
            judged = judge_by_the_rules(target, request, runner, sitting)
        return submit(store, judged, sitting, at)
