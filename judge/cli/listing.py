"""`judge list`."""

from judge.cli.terminal import clip, print_json, say, suggest, table, tell, warn
from judge.cli.words import topic_word
from judge.i18n import _
from judge.problem.catalog import Catalog, Summary, squeeze
from judge.problem.spec import localized


def matches(entry: Summary, topic: str | None, level: int | None) -> bool:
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
        rows = [
            [
                entry.id,
                clip(localized(entry.title), 22),
                "" if entry.level is None else str(entry.level),
                clip(topic_word(entry.topic), 19),
            ]
            for entry in entries
        ]
        say(table([_("Id"), _("Title"), _("Level"), _("Topic")], rows, "llrl"), "")
        suggest(_("Read one:"), "judge show ID")
    else:
        topics = sorted({entry.topic for entry in catalog.summaries if entry.topic})
        tell(_("No problem fits. The topics are: {topics}").format(topics=", ".join(topics)))
    for problem_id, mistakes in catalog.broken().items():
        warn(_("The problem {id} is broken, and is left out:").format(id=problem_id) + "\n" + mistakes)
