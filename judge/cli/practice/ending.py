"""How a sitting turned out."""

from judge.cli.new_file import free_name
from judge.cli.practice.words import coloured_outcome, help_words, local_time, stopwatch
from judge.cli.terminal import say, suggest, table, tell
from judge.i18n import _
from judge.practice import sittings
from judge.practice.sittings import Sitting
from judge.practice.store import Store

_SHOWN_TRIES = 6


def print_ending(store: Store, sitting: Sitting) -> None:
    """Below the run that ended it."""
    print_result(store, sitting)
    say()
    suggest(_("Compare with the reference:"), "judge finish --reference")
    print_next_steps(sitting)


def print_result(store: Store, sitting: Sitting) -> None:
    if sitting.is_exam:
        from judge.cli.practice.scorecard import print_scorecard

        print_scorecard(store, sitting)
        return
    [attempt] = sitting.attempts
    outcome = sittings.outcome_of(attempt, sitting.clock.allowed_s)
    message = {
        "unaided": _("Solved {id} in {time} of {allowed}, unaided and in time."),
        "slow": _("Solved {id} in {time}, unaided but past the allowance of {allowed}."),
        "assisted": _("Solved {id} in {time} of {allowed}, assisted ({help})."),
        "failed": _("{id} is not solved, after {time} of {allowed}."),
    }[outcome]
    time, allowed = stopwatch(sitting.clock.spent_s), stopwatch(sitting.clock.allowed_s)
    text = message.format(id=attempt.problem, time=time, allowed=allowed, help=help_words(attempt))
    tell(text, "bold", "green" if attempt.solved else "red")
    if sitting.pauses:
        tell(_("Pauses: {count}").format(count=sitting.pauses), "dim")
    if attempt.outcome is None:
        tell(_("It had hardly begun, so it does not count."), "dim")
    elif len(tries := sittings.tries(store, _SHOWN_TRIES, attempt.problem)) > 1:
        rows = [
            [
                local_time(t.started_at),
                stopwatch(t.spent_s),
                stopwatch(t.allowed_s),
                coloured_outcome(t.outcome),
            ]
            for t in tries
        ]
        rows[-1][0] = _("this one")
        say("", table([_("Attempt"), _("Took"), _("Allowed"), _("Result")], rows, "lrrl"))


def print_next_steps(sitting: Sitting, *, saved: bool = False) -> None:
    if sitting.is_exam and not saved:
        suggest(_("Save the scorecard:"), f"judge finish --save {free_name('scorecard.md')}")
    suggest(_("Review what is due, or see when it will be:"), "judge review")
    suggest(_("Take the next problem:"), "judge start")
