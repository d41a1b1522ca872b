"""The tables of an HTML page, such as a README that BaekjoonHub wrote, as rows of text."""

import contextlib
from html.parser import HTMLParser

from judge.authoring.tables import Row, Table, opens_examples

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
# Tags that a reader sees as text. Without its mark, 10<sup>9</sup> would read as 109.
_OPENING = {"q": '"', "br": " ", "sup": "^"}


def html_tables(text: str) -> list[Table]:
    if "<table" not in text.lower():
        return []
    parser = _Parser()
    with contextlib.suppress(AssertionError):  # how html.parser gives up on a stray "<!["
        parser.feed(text)
        parser.close()
    tables = []
    for rows, under_heading in parser.tables:
        tidy = [Row(row.line, [cell.strip() for cell in row.cells]) for row in rows]
        if filled := [row for row in tidy if any(row.cells)]:
            tables.append(Table(filled[0], filled[1:], under_heading))
    return tables


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[tuple[list[Row], bool]] = []
        self._rows: list[Row] | None = None
        self._heading: str | None = None
        self._in_cell = self._under_heading = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "table":
            self._rows, self._in_cell = [], False
            self.tables.append((self._rows, self._under_heading))
        elif tag == "tr" and self._rows is not None:
            self._rows.append(Row(self.getpos()[0], []))
            self._in_cell = False
        elif tag in ("td", "th") and self._rows:
            self._rows[-1].cells.append("")
            self._in_cell = True
        elif tag in _HEADINGS:
            self._heading = ""
        elif tag in _OPENING:
            self.handle_data(_OPENING[tag])

    def handle_endtag(self, tag: str) -> None:
        if tag == "q":
            self.handle_data('"')
        elif tag in ("td", "th", "tr"):
            self._in_cell = False
        elif tag == "table":
            self._rows, self._in_cell = None, False
        elif tag in _HEADINGS and self._heading is not None:
            self._note(self._heading, is_heading=True)
            self._heading = None

    def handle_data(self, data: str) -> None:
        if self._in_cell and self._rows:
            self._rows[-1].cells[-1] += data.replace("\n", " ").replace("\xa0", " ")
        elif self._heading is not None:
            self._heading += data
        else:
            for line in data.split("\n"):
                self._note(line, is_heading=line.startswith("#"))

    def _note(self, text: str, *, is_heading: bool) -> None:
        if (opens := opens_examples(text, is_heading=is_heading)) is not None:
            self._under_heading = opens
