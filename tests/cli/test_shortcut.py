"""The quick reading of `judge run` agrees with typer's."""

import pytest
from typer.testing import CliRunner

from judge.cli.app import app
from judge.cli.request import Request
from judge.cli.shortcut import plain_run
from tests.support import write


@pytest.mark.parametrize(
    "line",
    [
        "run",
        "run a.py",
        "run --json a.py --all --blind --examples",
        "run a.py -p crane -j 3",
        "run a.py --problem=64061 --jobs=2 --problem tuple",
        "run a.py --time-limit 500ms --memory-limit=1GB",
        "run a.py -p --json",
    ],
)
def test_both_readings_agree(monkeypatch, line):
    write("a.py", "")
    seen = []
    monkeypatch.setattr("judge.cli.run.run_file", lambda *asked: seen.append(asked) or 0)
    assert CliRunner().invoke(app, line.split()).exit_code == 0
    file, fields = plain_run(line.split())
    assert seen == [(file, Request(**fields))]


@pytest.mark.parametrize(
    "line",
    [
        "list",
        "run .",
        "run a.py a.py",
        "run a.py -j 0",
        "run a.py -p",
        "run -h",
        "run a.py --json=1",
        "run b.py",
    ],
)
def test_anything_else_is_left_to_typer(line):
    write("a.py", "")
    assert plain_run(line.split()) is None
