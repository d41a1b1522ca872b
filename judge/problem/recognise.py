"""Telling which problem a file solves. Judging against the wrong one is a wrong verdict, so doubt asks.

Clues come from the path and the comments. A firm clue (a lesson link, a whole title) stands by itself;
a loose one (a bare number, a title inside other words) counts only where the signature agrees.
"""

import os
import re
import unicodedata
from typing import NamedTuple

from judge.errors import JudgeError
from judge.i18n import _
from judge.problem.catalog import Catalog, Summary, squeeze
from judge.problem.source import Outline
from judge.runner.records import Program

MARKER = "# judge: {id}"

_PATH_DEPTH = 4
_OTHER_SITES = {"백준", "baekjoon", "boj", "swea"}  # whose problem numbers overlap the lessons'
_DISTINCTIVE_TITLE = 7  # letters, from which a title inside other words is no accident
_MARKED = re.compile(r"^#\s*judge:\s*(\S.*?)\s*$", re.MULTILINE)
_LINKED = re.compile(r"programmers\.co\.kr/\S*?lessons/(\d{1,9})")
_DOCSTRING = re.compile(r"""\s*("{3}|'{3})(.{0,1000}?)\1""", re.DOTALL)
_NUMBER = re.compile(r"(?<!\d)\d{4,6}(?!\d)")
_NUMBERED_TITLE = re.compile(r"\[?(\d{4,6})[\].]\s*\S*.*[가-힣]|(\d{5,6})$")
_DATE = re.compile(r"(\d\d)?(0[1-9]|1[0-2])[0-3]\d|20\d\d(0[1-9]|1[0-2])?")
_LABELS = re.compile(r"프로그래머스|programmers|title|제목|문제|풀이|레벨\d+|level\d+|lv\d+|\d+단계|\d+주차")


class Unrecognised(JudgeError):
    """The problem is unknown or ambiguous."""


class Recognition(NamedTuple):
    id: str
    by_signature: bool = False  # nothing but the parameters pointed to it


class Recogniser:
    def __init__(self, catalog: Catalog) -> None:
        self._entries = [*catalog.summaries, *catalog.hidden_summaries()]
        self._ids = {entry.id for entry in self._entries} | catalog.broken(check_files=False).keys()
        self._broken = self._ids - {entry.id for entry in self._entries}
        self._titles = [
            (name, entry)
            for entry in self._entries
            for name in {squeeze(text) for text in (entry.id, *entry.title.values())}
            if name
        ]

    def recognise(self, program: Program, outline: Outline) -> Recognition:
        text = unicodedata.normalize("NFKC", program.source.decode("utf-8-sig", "replace"))
        parts = unicodedata.normalize("NFKC", os.path.splitext(program.path)[0]).split(os.sep)[-_PATH_DEPTH:]
        names = [name.casefold() for name in outline.params or ()]
        fitting = [entry for entry in self._entries if outline.accepts(len(entry.params))]
        named = [entry for entry in fitting if names == [name.casefold() for name in entry.params]]
        if (marked := _MARKED.search(text)) and marked[1] in self._ids:
            self._check_marker(marked[1], parts, named)
            return Recognition(marked[1])
        if marked and " " not in marked[1]:
            raise Unrecognised(
                _('it is marked for "{id}", which is not among the problems here').format(id=marked[1])
            )
        if parts[-1] in self._broken:
            return Recognition(parts[-1])
        firm, loose, foreign = self._clues(text, parts)
        loose = [entry for entry in loose if entry in (named or fitting)]
        pointed = _unique([entry for entry in firm if entry in fitting] + loose)
        if len(pointed) == 1 and len(named) == 1 and pointed != named:
            pointed += named
        if not pointed and firm and _OTHER_SITES.isdisjoint(map(squeeze, parts)):
            # Unless its parameters are plainly another problem's, their number is the file's own fault.
            pointed = _unique(firm + named if len(named) == 1 else firm)
        if foreign and not (pointed and foreign == "path"):
            raise Unrecognised(_("it seems to solve a lesson that is not among the problems here"))
        if len(pointed) > 1:
            raise Unrecognised(_("the clues disagree: {ids}").format(ids=_ids(pointed)))
        if pointed:
            return Recognition(pointed[0].id)
        if len(named) == 1:
            return Recognition(named[0].id, by_signature=True)
        if named:
            raise Unrecognised(_("its parameters fit several problems: {ids}").format(ids=_ids(named)))
        raise Unrecognised(_("neither its path, its comments nor its parameter names point to a problem"))

    def _check_marker(self, marked: str, parts: list[str], named: list[Summary]) -> None:
        """A starter's header gets copied into the next problem's file. The path and parameters then tell."""
        firm, loose, _foreign = self._clues("", parts)
        others = _unique([entry for entry in firm if entry in named])
        if others and all(entry.id != marked for entry in firm + loose):
            raise Unrecognised(_("the clues disagree: {ids}").format(ids=f"{marked}, {_ids(others)}"))

    def _clues(self, text: str, parts: list[str]) -> tuple[list[Summary], list[Summary], str]:
        """Firm clues, loose ones, and where a lesson that we lack was named."""
        docstring = _DOCSTRING.match(text)
        comments = docstring[2].splitlines()[:10] if docstring else []
        comments = [line for line in comments if line.strip()] + re.findall(r"#(.{1,200})", text[:20_000])[
            :40
        ]
        linked = set(map(int, _LINKED.findall(text)))
        numbered = {int(number) for part in parts for number in _NUMBER.findall(part)}
        remarked = {int(number) for comment in comments for number in _NUMBER.findall(comment)}
        headed = {
            int(match[1] or match[2])
            for part in parts[-3:]
            if (match := _NUMBERED_TITLE.match(part)) and not _DATE.fullmatch(match[1] or match[2])
        }
        firm = [entry for entry in self._entries if entry.lesson in linked | headed]
        loose = [entry for entry in self._entries if entry.lesson in numbered | remarked]
        lessons = {entry.lesson for entry in self._entries}
        foreign = "link" if linked and not linked & lessons else "path" if headed - lessons else ""
        for place, part in enumerate([*parts, *comments[:5]]):
            whole, inside = self._titles_in(part)
            if place >= len(parts):  # a comment such as "# queue" is seldom a title
                loose += [
                    entry for title, entry in whole if not title.isascii() or title != squeeze(entry.id)
                ]
                continue
            for title, entry in whole:
                # An English word as a folder's name may be a topic.
                (loose if title.isascii() and place < len(parts) - 1 else firm).append(entry)
            if not foreign:
                loose += [entry for title, entry in inside if len(title) >= _DISTINCTIVE_TITLE]
        if foreign == "link" and any(entry.lesson is None for entry in firm):
            foreign = ""  # a user's own spec need not state its lesson
        return firm, loose, foreign

    def _titles_in(self, part: str) -> tuple[list[tuple[str, Summary]], list[tuple[str, Summary]]]:
        """Titles that are all that this name says, and titles that sit inside other words."""
        squeezed = squeeze(part)
        found = [(title, entry) for title, entry in self._titles if title in squeezed]
        found = [
            (title, entry) for title, entry in found if not any(title in t and title != t for t, _e in found)
        ]
        # Underscores, dashes and brackets set off a writer's name or a label. Spaces are within a title.
        pieces = [squeeze(piece) for piece in re.split(r"[_\-.()\[\]]", part)]
        whole = [(title, entry) for title, entry in found if _stands_alone(title, squeezed, pieces)]
        return whole, [pair for pair in found if pair not in whole]


def _stands_alone(title: str, squeezed: str, pieces: list[str]) -> bool:
    rest = _LABELS.sub("", squeezed.replace(title, "", 1))
    if not any(map(str.isalpha, rest)):
        return True
    if title.isascii():
        return title == pieces[0]
    # What is left may be Latin, or one three-syllable name beside a title that is a piece of its own.
    return rest.isascii() or (title in pieces and sum(not letter.isascii() for letter in rest) == 3)


def _unique(entries: list[Summary]) -> list[Summary]:
    return list({entry.id: entry for entry in entries}.values())


def _ids(entries: list[Summary]) -> str:
    return ", ".join(entry.id for entry in entries)
