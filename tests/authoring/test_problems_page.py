"""docs/problems.md: its examples run, and it names every key, call and limit as the code has them."""

import inspect
import re
import shlex
from pathlib import Path

import pytest

from judge import pictures
from judge.authoring import example_import, scaffold
from judge.grading import cases, draw
from judge.problem import case_reader, expressions, loader, shape_reader, source, spec, yaml_tree
from tests.support import ROOT, judge, write

PAGE = (ROOT / "docs" / "problems.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL)
# The page shows solutions failing, and a hole being found, on purpose.
FAILING = ("run", "--mutants")


def section(heading):
    return re.search(rf"^#+ {re.escape(heading)}\n(.*?)(?=^##|\Z)", PAGE, re.MULTILINE | re.DOTALL)[1]


def first_cells(heading):
    return re.findall(r"^\| `(.+?)` \|", section(heading), re.MULTILINE)


def test_following_the_page_from_top_to_bottom_gives_what_it_shows():
    commands = 0
    for language, body in BLOCKS:
        if language != "console":
            name, content = body.split("\n", 1)
            write(name.removeprefix("# "), content.encode())
            continue
        for step in body.split("$ judge ")[1:]:
            command, *shown = step.splitlines()
            arguments = shlex.split(command)
            ran = judge(*arguments)
            assert ran.status == any(word in FAILING for word in arguments), ran.words
            for line in shown:
                assert " ".join(line.split()) in ran.words.replace("\\", "/"), ran.out
            commands += 1
    assert commands == PAGE.count("$ judge ") > 5
    for path in Path("problems").rglob("*.yaml"):
        assert path.as_posix() in PAGE


@pytest.mark.parametrize(
    ("heading", "keys"),
    [
        ("At the top", loader.TOP_KEYS),
        ("In a parameter", {"type"}.union(*shape_reader.BOUND_KEYS.values())),
        ("In a test", case_reader.STATED_KEYS),
        ("In a family", case_reader.FAMILY_KEYS),
        ("In `limits`", loader.LIMIT_KEYS),
        ("In `compare`", loader.COMPARE_KEYS),
    ],
)
def test_every_key_is_listed_and_no_other(heading, keys):
    assert sorted(first_cells(heading)) == sorted(keys)


def test_each_bound_is_listed_for_the_types_that_take_it():
    for key, kinds in re.findall(r"^\| `(\w+)` \| (`.+?) \|", section("In a parameter"), re.MULTILINE):
        taking = {kind for kind, keys in shape_reader.BOUND_KEYS.items() if key in keys}
        assert set(re.findall(r"\w+", kinds)) == taking


@pytest.mark.parametrize(
    ("heading", "words"),
    [
        ("At the top", (*spec.DECLARED_VERDICTS, *loader.COMPARE_WORDS)),
        ("In a family", (*spec.SIZES, *spec.VALUE_STYLES)),
    ],
)
def test_every_word_that_a_key_takes_is_listed(heading, words):
    assert [word for word in words if f"`{word}`" not in section(heading)] == []


def calls(owner):
    for name, function in inspect.getmembers(owner, inspect.isfunction):
        params = [p.replace(annotation=p.empty) for p in inspect.signature(function).parameters.values()]
        if not name.startswith("_"):
            yield f"{name}({', '.join(str(param) for param in params if param.name != 'self')})"


def test_the_public_python_interface_is_listed_with_its_signatures():
    for_hooks = [f"draw.{call}" for call in calls(draw.Draw) if not call.startswith("finish(")]
    assert sorted(first_cells("`draw`")) == sorted(for_hooks)
    for_drawing = [call for call in calls(pictures) if not call.startswith("is_frame(")]
    assert sorted(first_cells("`judge.pictures`")) == sorted(for_drawing)


@pytest.mark.parametrize(
    "stated",
    [
        f"| A spec | {yaml_tree.MAX_BYTES >> 20} MB |",
        f"| {yaml_tree.MAX_DEPTH} levels |",
        f"| {yaml_tree.MAX_ALIASED_VALUES:,} values |",
        f"| {expressions.MAX_LENGTH} characters |",
        f"| Tests in one family | {case_reader.MAX_COUNT:,} |",
        f"| A source file | {source.MAX_SOURCE_BYTES >> 20} MB |",
        f"| {example_import.MAX_BYTES >> 10} KB |",
        f"about {draw.MAX_VALUES:,} values",
        f"up to {scaffold.MAX_ID_LENGTH} letters",
        f"up to {sum(family.tests for family in cases.STANDARD_FAMILIES)} standard tests",
    ],
)
def test_stated_limits_are_the_real_ones(stated):
    assert stated in PAGE


def test_links_within_the_page_lead_to_headings():
    anchors = {title.lower().replace(" ", "-") for title in re.findall(r"^#+ (.+)$", PAGE, re.MULTILINE)}
    assert set(re.findall(r"\]\(#(.+?)\)", PAGE)) <= anchors
