"""Writing to the terminal. All text goes through here, so that nobody's escape codes act on it.

Decoration is ASCII only: a cp949 or cp1252 console has no ticks, emoji or box lines to rely on.
"""

import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

WIDTH = 80

_CODES = {"bold": 1, "dim": 2, "reverse": 7, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_ENABLE_ESCAPES = 0x4


class Styled(str):
    """Text that is already safe, and may hold our own colour codes."""


def safe(text: str, *, lines: bool = True) -> str:
    """Control and direction characters spelled out, and Hangul in the form that consoles can show."""
    if isinstance(text, Styled) or (text.isascii() and text.isprintable()):
        return text

    def shown(letter: str) -> str:
        if letter.isprintable() or (lines and letter == "\n"):
            return letter
        return " " if unicodedata.category(letter) == "Zs" else ascii(letter)[1:-1]

    return "".join(map(shown, unicodedata.normalize("NFC", text.replace("\r\n", "\n").expandtabs(4))))


def has_colour(stream: TextIO | None = None) -> bool:
    stream = stream or sys.stdout
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb" or not stream.isatty():
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel, mode = ctypes.windll.kernel32, ctypes.c_uint32()
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        known = kernel.GetConsoleMode(handle, ctypes.byref(mode))
        return bool(known and kernel.SetConsoleMode(handle, mode.value | _ENABLE_ESCAPES))
    return True


def style(text: str, *styles: str, stream: TextIO | None = None) -> Styled:
    if not styles or not has_colour(stream):
        return Styled(safe(text))
    return Styled(f"\x1b[{';'.join(str(_CODES[name]) for name in styles)}m{safe(text)}\x1b[0m")


def joined(*parts: str) -> Styled:
    """Plain and styled pieces as one. Adding them with + would escape the colours."""
    return Styled("".join(map(safe, parts)))


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcwidth

    return sum(max(wcwidth(letter), 0) for letter in text)


def _split_at(text: str, width: int) -> int:
    """How many letters fit."""
    used = 0
    for place, letter in enumerate(text):
        used += width_of(letter)
        if used > width:
            return place
    return len(text)


def clip(text: str, width: int, *, keep_end: bool = False) -> str:
    """One safe line of at most this many columns."""
    text = safe(text[-4 * width :] if keep_end else text[: 4 * width], lines=False)
    if width_of(text) <= width:
        return text
    if keep_end:
        return "..." + text[len(text) - _split_at(text[::-1], width - 3) :]
    return text[: _split_at(text, width - 3)] + "..."


def wrap(text: str, indent: str = "", width: int = WIDTH, *, break_words: bool = True) -> list[str]:
    """Safe lines, broken at spaces by their width on screen, which textwrap gets wrong for Hangul."""
    lines = []
    room = width - len(indent)
    for rest in safe(text).split("\n"):
        while (fits := _split_at(rest, room)) < len(rest):
            space = rest.rfind(" ", 1, fits + 1)
            if space < 0 and not break_words and (space := rest.find(" ", fits)) < 0:
                break
            cut = space if space > 0 else fits
            lines.append(indent + rest[:cut].rstrip())
            rest = rest[cut:].lstrip(" ")
        lines.append((indent + rest).rstrip())
    return lines


def say(*lines: str) -> None:
    """Lines as they are. With none, a blank line."""
    print("\n".join(map(safe, lines)))


def tell(text: str, *styles: str, indent: str = "") -> None:
    """A sentence, wrapped."""
    say(*(style(line, *styles) for line in wrap(text, indent, break_words=False)))


def suggest(purpose: str, command: str) -> None:
    """The next step. The command is never broken, so that it can be copied."""
    if width_of(f"{purpose} {command}") <= WIDTH:
        say(joined(purpose, " ", style(command, "cyan")))
    else:
        say(*wrap(purpose), joined("  ", style(command, "cyan")))


def warn(text: str) -> None:
    _to_stderr("\n".join(wrap(text, break_words=False)), "yellow")


def complain(text: str) -> None:
    """Wrapped only on a terminal: editors and scripts read FILE:LINE: messages a line at a time."""
    _to_stderr("\n".join(wrap(text, break_words=False)) if sys.stderr.isatty() else text, "red")


def _to_stderr(text: str, colour: str) -> None:
    sys.stdout.flush()
    print(style(text, colour, stream=sys.stderr), file=sys.stderr)


def print_json(document: Any) -> None:
    """ASCII, so that it survives any console's encoding."""
    print(json.dumps(document, allow_nan=False))


def table(
    headers: Sequence[str], rows: Iterable[Sequence[str]], align: str, layout: str = "simple"
) -> Styled:
    """align has l or r for each column."""
    from judge.cli.quick_tabulate import tabulate

    cells = [[safe(cell, lines=False) for cell in row] for row in rows]
    sides = ["right" if side == "r" else "left" for side in align] if cells else None
    drawn = tabulate(
        cells, [safe(header) for header in headers], layout, disable_numparse=True, colalign=sides
    )
    return Styled("\n".join(line.rstrip() for line in drawn.split("\n")))


def markdown_text(text: str) -> str:
    """Text that stays text in a Markdown table or paragraph."""
    return re.sub(r"([\\`*_\[\]<>|#!~&$])", r"\\\1", safe(text, lines=False))
