"""`judge list`."""

from judge.cli.terminal import WIDTH, clip, print_json, say, style, suggest, table, tell, warn, width_of
from judge.cli.words import topic_word
from judge.i18n import _
from judge.practice import runs, schedule, sittings
from judge.practice.store import Store, StoreError
from judge.problem.catalog import Catalog, Summary, squeeze
from judge.problem.spec import Problem, localized

_TOPIC_WIDTH = 19
_LEAST_TITLE_WIDTH = 12


def matches(entry: Summary | Problem, topic: str | None, level: int | None) -> bool:
    in_topic = topic is None or squeeze(topic) in (
        squeeze(entry.topic or ""),
        squeeze(topic_word(entry.topic)),
    )
    return in_topic and level in (None, entry.level)


def print_list(topic: str | None, level: int | None, *, as_json: bool) -> None:
    catalog = Catalog()
    entries = [entry for entry in catalog.summaries if matches(entry, topic, level)]
    if as_json:
        print_json(
            [
                {
                    "id": e.id,
                    "title": localized(e.title),
                    "lesson": e.lesson,
                    "topic": e.topic,
                    "level": e.level,
                }
                for e in entries
            ]
        )
    elif entries:
        _print_table(entries, by_topic=topic is not None)
    else:
        topics = sorted({topic_word(entry.topic) for entry in catalog.summaries if entry.topic})
        tell(_("No problem fits. The topics are: {topics}").format(topics=", ".join(topics)))
    for problem_id, mistakes in catalog.broken().items():
        warn(_("The problem {id} is broken, and is left out:").format(id=problem_id) + "\n" + mistakes)
    for remark in catalog.misplaced():
        warn(remark)


def _print_table(entries: list[Summary], *, by_topic: bool) -> None:
    marks, in_exam, any_due = _marks()
    entries = [entry for entry in entries if not (by_topic and entry.id in in_exam)]
    rows = [
        [
            entry.id,  # never cut: it is there to be typed
            "",
            "" if entry.level is None else str(entry.level),
            "?" if entry.id in in_exam else clip(topic_word(entry.topic), _TOPIC_WIDTH),
            marks.get(entry.id, ""),
        ]
        for entry in entries
    ]
    headers, align = [_("Id"), _("Title"), _("Level"), _("Topic"), _("Status")], "llrll"
    if not any(row[-1] for row in rows):
        headers, align, rows = headers[:-1], align[:-1], [row[:-1] for row in rows]
    # Titles get what the other columns leave. The rule under the headers has the table's full width.
    untitled = width_of(table(headers, rows, align).split("\n")[1])
    room = max(WIDTH - untitled + width_of(headers[1]) + 2, _LEAST_TITLE_WIDTH)
    for row, entry in zip(rows, entries):
        row[1] = clip(localized(entry.title), room)
    say(table(headers, rows, align), "")
    if by_topic and in_exam:
        tell(_("A list by topic leaves out the problems of the exam that is running."), "dim")
    suggest(_("Read one:"), "judge show ID")
    if any_due:
        suggest(_("Review what is due:"), "judge review")
    else:
        suggest(_("Take the next problem:"), "judge start")


def _marks() -> tuple[dict[str, str], set[str], bool]:
    """Each problem's mark, the problems whose topics an exam hides, and whether a review is due."""
    try:
        with Store(create=False) as store:
            progress, due, in_exam = runs.progress(store), schedule.due(store), sittings.in_exam(store)
    except StoreError as error:
        warn(str(error))
        return {}, set(), False
    marks: dict[str, str] = {
        problem: style(_("solved"), "green") if entry.solved else style(_("tried"), "dim")
        for problem, entry in progress.items()
        if entry.tried
    }
    marks |= {card.problem: style(_("due"), "yellow") for card in due}
    return marks, in_exam, bool(due)
