"""The new problem in docs/architecture.md, added to a copy of the source."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from tests.oracle import ROOT

_, ICE = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "architecture.md").read_text("utf-8"))
IN_THE_WINDOW = """
import sys, pathlib
from tests.driver import Driver
ui = Driver(pathlib.Path("home"))
ui.paste(pathlib.Path("rink.txt").read_text())
ui.click("problem", "problem_ice", "line", *["forward"] * 9, "compare", "last", "explore", "first", "predict")
quiz = ui.app.session.mode.quiz
while quiz.phase != "done":
    ui.answer_rightly(quiz)
    assert quiz.misses == 0
ui.click("explore", "last")
print(ui.app.link.view.sentence.title)
"""


@pytest.mark.longest
def test_a_problem_of_three_methods_works_everywhere(tmp_path):
    for folder in ("mazeviz", "assets", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "mazeviz/problems/ice").mkdir()
    (tmp_path / "mazeviz/problems/ice/__init__.py").write_text(ICE)

    def python(*words):
        done = subprocess.run(
            [sys.executable, *words], cwd=tmp_path, capture_output=True, text=True, timeout=100
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    (tmp_path / "rink.txt").write_text("S..#\n....\n....\n#G..\n")
    on_ice = ["rink.txt", "--problem", "ice"]
    found = json.loads(python("-m", "mazeviz", "solve", *on_ice, "--json"))
    assert (found["answer"], found["path"]) == (3, ["(0,0)", "(0,2)", "(3,2)", "(3,1)"])
    for name in ("a.png", "b.html", "c.maze"):
        python("-m", "mazeviz", "export", *on_ice, "-o", name)
    assert python("-m", "mazeviz", "solve", "c.maze") == "The min step is: 3\n"
    assert "3 moves" in python("-c", IN_THE_WINDOW)
