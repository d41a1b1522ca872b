"""An exam's scorecard, on screen and as Markdown."""

from typing import NamedTuple

from judge.cli.on_clock import stored_problem
from judge.cli.practice.words import coloured_outcome, help_words, local_time, outcome_text, stopwatch
from judge.cli.terminal import clip, markdown_text, say, style, table, tell
from judge.cli.words import score_text, topic_word
from judge.errors import JudgeError
from judge.i18n import _
from judge.practice import runs
from judge.practice.sittings import Attempt, Sitting
from judge.practice.store import Store
from judge.problem.spec import localized


class _Line(NamedTuple):
    attempt: Attempt
    score: float
    runs: int
    title: str = ""
    level: str = ""
    topic: str = ""

    @property
    def solved_at(self) -> str:
        return "" if self.attempt.solved_s is None else stopwatch(self.attempt.solved_s)

    @property
    def result(self) -> str:
        return coloured_outcome(self.attempt.outcome) if self.attempt.outcome else _("not run")


def _line(store: Store, attempt: Attempt) -> _Line:
    line = _Line(attempt, runs.best_score(store, attempt), len(runs.of_attempt(store, attempt)))
    try:
        problem = stored_problem(attempt.problem, attempt.spec)
    except JudgeError:
        return line  # the score stands, though the spec has gone since
    level = "" if problem.level is None else str(problem.level)
    return line._replace(title=localized(problem.title), level=level, topic=topic_word(problem.topic))


def _heading(sitting: Sitting) -> str:
    return _("Mock exam of {date}").format(date=local_time(sitting.started_at))


def _total(sitting: Sitting, lines: list[_Line]) -> str:
    return _("Total {score} of {most}, in {time} of {allowed}.").format(
        score=f"{sum(float(score_text(line.score)) for line in lines):.1f}",
        most=100 * len(lines),
        time=stopwatch(sitting.clock.spent_s),
        allowed=stopwatch(sitting.clock.allowed_s),
    )


def _notes(sitting: Sitting) -> list[str]:
    notes = []
    for attempt in sitting.attempts:
        if attempt.help:
            notes.append(_("Help on {id}: {help}").format(id=attempt.problem, help=help_words(attempt)))
        if (attempt.solved_s or 0) > sitting.clock.allowed_s:
            notes.append(_("{id} passed after the deadline, which earns nothing.").format(id=attempt.problem))
    if sitting.pauses:
        notes.append(_("Pauses: {count}").format(count=sitting.pauses))
    if sitting.seed is not None:
        notes.append(_("Seed: {seed}").format(seed=sitting.seed))
    return notes


def print_scorecard(store: Store, sitting: Sitting) -> None:
    lines = [_line(store, attempt) for attempt in sitting.attempts]
    rows = [
        [clip(x.attempt.problem, 19), x.level, clip(x.topic, 13), score_text(x.score), x.solved_at, x.result]
        for x in lines
    ]
    headers = [_("Problem"), _("Level"), _("Topic"), _("Score"), _("Time"), _("Result")]
    say(style(_heading(sitting), "bold"), "", table(headers, rows, "lrlrrl"), "")
    tell(_total(sitting, lines), "bold")
    for note in _notes(sitting):
        tell(note, "dim")


def scorecard_markdown(store: Store, sitting: Sitting) -> str:
    lines = [_line(store, attempt) for attempt in sitting.attempts]
    rows = [
        [
            *map(markdown_text, (x.attempt.problem, x.title, x.level, x.topic)),
            *(score_text(x.score), str(x.runs), x.solved_at),
            outcome_text(x.attempt.outcome) if x.attempt.outcome else _("not run"),
        ]
        for x in lines
    ]
    headers = [
        _("Problem"),
        _("Title"),
        _("Level"),
        _("Topic"),
        _("Score"),
        _("Runs"),
        _("Time"),
        _("Result"),
    ]
    notes = "\n".join(f"- {markdown_text(note)}" for note in _notes(sitting))
    parts = [
        f"# {_heading(sitting)}",
        table(headers, rows, "llrlrrrl", "pipe"),
        _total(sitting, lines),
        notes,
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
