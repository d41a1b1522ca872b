import os
from pathlib import Path

import pytest

from tests.practice.course import begin, partly_right, right, write_course
from tests.practice.diary import DAY, let_pass
from tests.support import RIGHT_CRANE, judge, write

OWN = "title: Own\nlevel: 2\nparams: {n: int}\nreturns: int\nexamples: [{args: {n: 1}, expected: 1}]\n"


def test_a_whole_exam():
    write_course()
    started = judge("exam", "--topic", "zebra")
    files = begin("status")
    assert list(files) == ["double", "triple", "quadruple"]
    assert "2:00:00" in started.out
    assert "zebra" not in started.out + judge("status", "--statement").out + judge("list").out
    assert judge("run", "--json").json["problem"] == "double"
    write(files["triple"], partly_right("triple"))
    partial = judge("run", "--json").json
    assert partial["problem"] == "triple" and 0 < partial["score"] < 100
    write(files["double"], right("double"))
    assert "1 of 3" in judge("run", "-p", "double").out
    assert "triple, quadruple" in judge("hint").err
    let_pass(DAY)
    write(files["triple"], right("triple"))
    assert "add nothing" in judge("run").out
    finished = judge("finish", "--save", "card.md")
    total = f"Total {100 + partial['score']:.1f} of 300"
    assert total in finished.out and finished.width <= 80
    card = Path("card.md").read_text(encoding="utf-8")
    assert total in card and "| zebra" in card and "not run" in card
    assert judge("finish", "--save", "card.md").status == 2


def test_solving_everything_ends_it_with_the_scorecard():
    write_course()
    files = begin("exam", "triple", "double")
    assert list(files) == ["double", "triple"]
    for name, file in files.items():
        last = judge("run", write(file, right(name)))
    assert "Total 200.0 of 200" in last.out
    assert not judge("status", "--json").json["active"]


def test_a_title_stays_text_in_the_scorecard():
    write_course()
    spec = Path("problems/double.yaml")
    write(spec, spec.read_text(encoding="utf-8").replace("Times 2", '"a|b <img>"'))
    begin("exam", "double")
    judge("finish", "--save", "card.md")
    assert r"a\|b \<img\>" in Path("card.md").read_text(encoding="utf-8")


def test_a_seed_gives_the_same_paper_whatever_the_history_and_own_problems():
    paper = list(begin("exam", "--seed", "7", "--count", "1"))
    judge("run")
    judge("finish")
    judge("run", write("crane.py", RIGHT_CRANE))
    for copy in range(40):
        write(f"problems/own{copy}.yaml", OWN)
    assert list(begin("exam", "--seed", "7", "--count", "1")) == paper


@pytest.mark.parametrize("levels", [["2-3"], ["2,3"], ["2~3"], ["2", "--level", "3"]])
def test_levels_as_people_type_them(levels):
    write_course()
    assert list(begin("exam", "--topic", "zebra", "--level", *levels)) == ["triple", "quadruple"]


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--topic", "zebra", "--count", "4"], "Lower --count"),
        (["--topic", "zebra,zebar"], "The topics are"),
        (["--level", "3-1"], "not a level"),
        (["--count", "999"], "at most 20"),
        (["double", "Times 2"], "named twice"),
        (["double", "--seed", "1"], "Name the problems"),
    ],
)
def test_a_paper_that_cannot_be_made(arguments, advice):
    write_course()
    ran = judge("exam", *arguments)
    assert ran.status == 2 and advice in ran.err
    assert not os.path.exists("submissions")


def test_a_folder_run_says_that_it_does_not_count():
    write_course()
    write(begin("exam", "double", "triple")["double"], right("double"))
    assert "Hand in double with: judge run -p double" in judge("run", "submissions").words


def test_neither_stats_nor_a_list_by_topic_gives_a_topic_away():
    write_course()
    begin("exam", "double", "triple")
    judge("run")
    assert judge("stats", "--json").json["weak_topics"] == []
    listed = judge("list", "--topic", "zebra").out
    assert "quadruple" in listed and "double" not in listed and "leaves out" in listed
    judge("finish")
    assert judge("stats", "--json").json["weak_topics"] == ["zebra"]


def test_a_scorecard_that_cannot_be_written_can_be_saved_later():
    write_course()
    begin("exam", "double", "triple")
    assert "judge finish --save FILE" in judge("finish", "--save", "nowhere/card.md").words
    write("scorecard.md", "mine")
    assert "--save scorecard-2.md" in judge("finish").words
    assert judge("finish", "--save", "card.md").status == 0
