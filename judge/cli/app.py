"""The command tree."""

from typing import Annotated

import typer

from judge import __version__
from judge.cli.commands import authoring, browsing, explaining, judging, practising
from judge.cli.typer_text import group_class
from judge.i18n import _

app = typer.Typer(
    cls=group_class(),
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 80},
    help=_("Judge coding-test solutions locally, and see the smallest input that breaks them."),
    epilog=_("Start with: judge list, judge start crane, or judge run FILE"),
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"judge {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help=_("Show the version."))
    ] = False,
) -> None:
    pass


for group in (judging, explaining, browsing, practising, authoring):
    group.register(app)
