"""Verdicts and topics as people read them. JSON keeps the fixed names."""

from judge.cli.terminal import Styled, style
from judge.i18n import N_, _

_VERDICTS = {
    "passed": (N_("passed"), "green"),
    "wrong_answer": (N_("wrong answer"), "red"),
    "runtime_error": (N_("runtime error"), "red"),
    "time_limit": (N_("time limit"), "yellow"),
    "memory_limit": (N_("memory limit"), "yellow"),
    "output_limit": (N_("output limit"), "yellow"),
    "load_error": (N_("load error"), "red"),
    "skipped": (N_("skipped"), "dim"),
}
_TOPICS = (
    *(N_("array"), N_("backtracking"), N_("binary-search"), N_("dynamic-programming"), N_("graph")),
    *(N_("greedy"), N_("hash"), N_("heap"), N_("queue"), N_("set"), N_("simulation"), N_("sorting")),
    *(N_("stack"), N_("tree")),
)


def verdict_word(verdict: str) -> str:
    return _(_VERDICTS[verdict][0])


def coloured_verdict(verdict: str) -> Styled:
    return style(verdict_word(verdict), _VERDICTS[verdict][1])


def score_text(score: float) -> str:
    """Only a full score shows as 100."""
    return f"{score if score == 100 else min(score, 99.9):.1f}"


def topic_word(topic: str | None) -> str:
    return _(topic) if topic and topic in _TOPICS else topic or ""
