"""The text that typer writes itself, in the user's language.

Typer passes little of it through gettext, and its wording changes between releases. So the finished
English is matched by pattern, and whatever is not recognised stays in English.
"""

import contextlib
import io
import re
from collections.abc import Iterator
from typing import Any

import typer
from typer.core import TyperGroup

from judge.cli.terminal import width_of, wrap
from judge.i18n import N_, _, language

_FILLER = "\0"
_NUMBER = r"-?[\d.]+"

# Applied in order, each to the result of the last.
_HELP = (
    (r"^Options$", N_("Options")),
    (r"^Arguments$", N_("Arguments")),
    (r"^Commands$", N_("Commands")),
    (r"^Show this message and exit\.", N_("Show this message and exit.")),
    (r"^Install completion for the \w+ shell\.", N_("Install completion for the shell.")),
    (r"^Show completion for the \w+ shell, .*", N_("Show the completion script, to copy or change it.")),
    (r"\brequired(?=\]$)", N_("required")),
    (rf"(?<=\[)(?P<low>{_NUMBER})<=x<=(?P<high>{_NUMBER})", N_("{low} to {high}")),
    (rf"(?<=\[)x>=(?P<low>{_NUMBER})", N_("{low} or more")),
)
_ERRORS = (
    (r"^Try '(?P<command>.*)' for help\.", N_("For help: {command}")),
    (r"^Error:", N_("Error:")),
    (r"No such option:? '?(?P<name>[^\s']+)(?:'\.)?", N_("No such option: {name}.")),
    (r"No such command '(?P<name>.*?)'\.", N_("No such command: {name}.")),
    (r"(?:Did you mean '?(?P<word>[\w-]+)'?\? ?)+", N_('Did you mean "{word}"?')),
    (r"\(?(?:Possible options:|Did you mean(?: one of:)?) (?P<names>[^?)]+)[?)]+", N_("Similar: {names}")),
    (r"Missing command\.", N_("Name a command.")),
    (r"Missing argument '(?P<name>.*)'\.", N_("The argument {name} is missing.")),
    (r"Got unexpected extra argument\S* \((?P<words>.*)\)", N_("Too many arguments: {words}")),
    (r"Option '(?P<name>.*)' requires an argument\.", N_("The option {name} needs a value.")),
    (r"Option '(?P<name>.*)' does not take a value\.", N_("The option {name} takes no value.")),
    (r"Input should be a valid integer.*|(?<=': ).* is not a valid int.*", N_("give a whole number")),
    (r"Input should be a valid number.*|(?<=': ).* is not a valid float.*", N_("give a number")),
    (r"Input should be greater than or equal to (?P<low>\S+)", N_("give {low} or more")),
    (r"Input should be less than or equal to (?P<high>\S+)", N_("give {high} or less")),
    (r"\S+ is not in the range x>=(?P<low>\S+)\.", N_("give {low} or more")),
    (r"\S+ is not in the range (?P<low>\S+)<=x<=(?P<high>\S+)\.", N_("give {low} to {high}")),
    (r"Invalid value for (?P<name>'.*?'):", N_("Invalid value for {name}:")),
)
_COMPLETION = (
    (r"^(?P<shell>\S+) completion installed in (?P<file>.*)", N_("Installed {shell} completion in {file}")),
    (r"^Completion will take effect once .*", N_("It takes effect in a new terminal.")),
    (r"^Shell (?P<shell>\S*) (?:is )?not supported\.", N_("There is no completion for the shell {shell}.")),
)


def _translated(text: str, wordings: tuple[tuple[str, str], ...]) -> str:
    for pattern, message in wordings:
        if found := re.search(pattern, text, re.MULTILINE):
            text = text[: found.start()] + _(message).format(**found.groupdict()) + text[found.end() :]
    return text


def _padded(text: str) -> str:
    """Typer wraps by counting letters, so a wide letter is made to count as two."""
    return "".join(letter + _FILLER * (width_of(letter) - 1) for letter in text)


def _translating_context(context: Any) -> type:
    class Formatter(context.formatter_class):  # type: ignore[misc]
        def write_usage(self, prog: str, args: str = "", prefix: str | None = None) -> None:
            super().write_usage(prog, args, _padded(_("Usage:") + " "))

        def write_heading(self, heading: str) -> None:
            super().write_heading(_translated(heading, _HELP))

        def write_text(self, text: str) -> None:
            super().write_text(_padded(text))

        def write_dl(self, rows: Any, *args: Any, **options: Any) -> None:
            rows = [(term, _padded(_translated(text, _HELP))) for term, text in rows]
            super().write_dl(rows, *args, **options)

        def getvalue(self) -> str:
            return str(super().getvalue()).replace(_FILLER, "")

    return type("Context", (context,), {"formatter_class": Formatter})


@contextlib.contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Typer's usage errors have no public base class. They show themselves.
        usage_error: Any = error
        with contextlib.suppress(AttributeError, TypeError):
            usage_error.show(english := io.StringIO())
            lines = wrap(_translated(english.getvalue().rstrip(), _ERRORS), break_words=False)
            usage_error.show = lambda file=None: typer.echo("\n".join(lines), file, err=True)
        raise


@contextlib.contextmanager
def _translating_completion() -> Iterator[None]:
    out, err = io.StringIO(), io.StringIO()
    try:
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            yield
    finally:
        for printed in (out, err):
            typer.echo(_translated(printed.getvalue(), _COMPLETION), nl=False, err=printed is err)


class _TranslatingGroup(TyperGroup):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        with contextlib.suppress(AttributeError, TypeError):
            commands: list[Any] = [self, *self.commands.values()]
            context = _translating_context(self.context_class)
            for command in commands:
                command.context_class = context

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        completion = args[:1] in (["--install-completion"], ["--show-completion"])
        with _translating_errors(), _translating_completion() if completion else contextlib.nullcontext():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _translating_errors():
            return super().invoke(ctx)


def group_class() -> type[TyperGroup]:
    return TyperGroup if language() == "en" else _TranslatingGroup
