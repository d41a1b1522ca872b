"""--python. JUDGE_TEST_PYTHONS may list more interpreters to try, separated as PATH is."""

import os
import subprocess
import sys
import venv

import pytest

from tests.support import BUGGY_CRANE, RIGHT_CRANE, judge, write

OTHERS = [path for path in os.environ.get("JUDGE_TEST_PYTHONS", "").split(os.pathsep) if path]


def test_a_bare_environment_runs_the_solution_with_its_own_packages(either_path):
    venv.create("env", symlinks=os.name != "nt")
    python = os.path.join("env", "Scripts/python.exe" if os.name == "nt" else "bin/python")
    ask = [python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"]
    write(os.path.join(subprocess.check_output(ask, text=True).strip(), "only_here.py"), "")
    write("a.py", "import only_here\n" + RIGHT_CRANE)
    assert judge("run", "a.py", "--examples", "--python", "env").status == 0
    assert "This Python has no only_here" in judge("run", "a.py", "--examples").words


@pytest.mark.parametrize("python", [sys.executable, *OTHERS])
def test_another_python_judges_and_shrinks(python, either_path):
    found = judge("run", write("a.py", BUGGY_CRANE), "--python", python, "--json").json
    assert found["verdict"] == "wrong_answer"
    assert len(found["counterexample"]["args"]["moves"]) <= 4


def test_what_is_no_python_is_refused():
    write("a.py", RIGHT_CRANE)
    assert "no program at nowhere" in judge("run", "a.py", "--python", "nowhere").words
    os.chmod(write("tool.bat", "#!/bin/sh\necho python 3 6"), 0o755)
    ran = judge("run", "a.py", "--python", os.path.abspath("tool.bat"))
    assert ran.status == 2
    assert "not Python 3.8 or later" in ran.words
