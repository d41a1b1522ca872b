import contextlib
import os
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pytest

from judge.practice import runs, schedule, schema, sittings
from judge.practice.store import Store, StoreError, store_path
from tests.practice.diary import Diary
from tests.support import ROOT

FIXTURES = Path(__file__).parent / "fixtures"


def install(version):
    os.makedirs(os.path.dirname(store_path()))
    shutil.copyfile(FIXTURES / f"version-{version}.db", store_path())


def alter(sql):
    with contextlib.closing(sqlite3.connect(store_path())) as connection:
        connection.executescript(sql)


def python(code, **options):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    code = f"import sys\nfrom tests.practice.diary import Diary\ndiary = Diary()\n{code}"
    return subprocess.Popen([sys.executable, "-c", code], env=environment, stdout=subprocess.PIPE, **options)


def test_version_1_is_read_whole_and_can_go_on():
    install(1)
    with Diary() as diary:
        store = diary.store
        assert [(run.problem, run.score, run.assisted) for run in runs.history(store)] == [
            ("crane", 50, False),
            ("crane", 100, True),
            ("crane", 100, False),
            ("pair-sums", 100, False),
            ("pair-sums", 75, False),
        ]
        assert runs.with_source(store, 1)[1].decode() == "# 첫 풀이\n"
        assert [(card.problem, card.outcome) for card in schedule.cards(store)] == [("crane", "unaided")]
        exam = sittings.active(store)
        assert (exam.is_exam, exam.paused, exam.clock.remaining(0)) == (True, True, 3000)
        assert diary.run("crane", 100).attempts[0].solved_s == 600


def test_every_version_has_a_fixture_that_migrates_to_a_new_databases_tables():
    layout = "SELECT sql FROM sqlite_master ORDER BY name"
    with Store(create=False) as store:
        new = store.rows(layout)
    for version in range(1, len(schema.MIGRATIONS) + 1):
        install(version)
        with Store() as store:
            assert store.rows(layout) == new
        shutil.rmtree(os.path.dirname(store_path()))


def test_a_later_step_migrates_and_keeps_the_runs(monkeypatch):
    install(1)
    step = ("ALTER TABLE runs ADD COLUMN language TEXT DEFAULT 'python'",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    with Store() as store:
        assert store.value("SELECT count(*) FROM runs WHERE language = 'python'") == 5
        assert store.value("PRAGMA user_version") == len(schema.MIGRATIONS)


def test_a_migration_that_fails_changes_nothing(monkeypatch):
    install(1)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM runs", "not sql")))
    with Store() as store, pytest.raises(StoreError):
        store.rows("SELECT 1")
    assert Path(store_path()).read_bytes() == (FIXTURES / "version-1.db").read_bytes()


@pytest.mark.parametrize(
    ("harm", "word"),
    [
        (lambda path: alter("PRAGMA user_version = 99"), "newer"),
        (lambda path: alter("PRAGMA application_id = 7"), "damaged"),
        (lambda path: alter("PRAGMA user_version = 0"), "damaged"),
        (lambda path: alter("DROP TABLE days"), "damaged"),
        (lambda path: path.write_bytes(b"my notes" * 200), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-1024] + b"\xff" * 1024), "damaged"),
    ],
)
def test_a_newer_or_damaged_database_is_named_and_left_untouched(harm, word):
    install(1)
    path = Path(store_path())
    harm(path)
    before = path.read_bytes()
    with Diary() as diary, pytest.raises(StoreError, match=word) as caught:
        diary.run("crane", 100)
    assert str(path) in str(caught.value)
    assert path.read_bytes() == before
    assert os.listdir(path.parent) == [path.name]


def test_reading_creates_nothing():
    with Store(create=False) as store:
        assert runs.progress(store) == {}
    assert not os.path.exists(os.environ["JUDGE_HOME"])


def test_six_writers_on_first_use_are_all_recorded():
    code = "print(flush=True); sys.stdin.read()\nfor _ in range(5): diary.run('crane', 50)"
    writers = [python(code, stdin=subprocess.PIPE) for _ in range(6)]
    with contextlib.ExitStack() as stack:
        for writer in map(stack.enter_context, writers):
            writer.stdout.readline()
        for writer in writers:
            writer.stdin.close()
    assert [writer.returncode for writer in writers] == [0] * 6
    with Store() as store:
        assert len(list(runs.history(store))) == runs.progress(store)["crane"].runs == 30


def test_a_kill_in_mid_write_loses_nothing_recorded_before():
    code = """
diary.run('crane', 50)
with diary.store.writing():
    diary.store.change('DELETE FROM runs')
    # More than the page cache holds, so that the file itself is half changed.
    diary.store.change("INSERT INTO sources VALUES (99, 'x', randomblob(9000000))")
    print(flush=True)
    sys.stdin.read()
"""
    with python(code, stdin=subprocess.PIPE) as writer:
        writer.stdout.readline()
        assert os.path.getsize(store_path()) > 1_000_000
        writer.kill()
    with Diary() as diary:
        diary.run("crane", 100)
        assert [run.score for run in runs.history(diary.store)] == [50, 100]


def test_a_full_disk_loses_only_the_run_that_met_it():
    with Diary() as diary:
        diary.run("crane", 50)
        diary.store.change("PRAGMA max_page_count = 1")
        with pytest.raises(StoreError, match="full"):
            diary.run("crane", 100, source=b"#" * 100_000)
        assert [run.score for run in runs.history(diary.store)] == [50]
        assert not runs.progress(diary.store)["crane"].solved
