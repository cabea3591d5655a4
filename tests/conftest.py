import io
import os
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

from mazeviz.checker.running import program
from mazeviz.formats.read import text_of
from mazeviz.words import set_count_from, set_language

os.environ.update(SDL_VIDEODRIVER="dummy", LC_ALL="C.UTF-8", LANGUAGE="en")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child process would compile all of mazeviz again
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=45,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.get_closest_marker("longest"))


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """Keep every test in English, and away from the user's own files."""
    set_language("en")
    set_count_from(1)
    monkeypatch.setenv("MAZEVIZ_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path_factory.getbasetemp()))
    return tmp_path / "home"


@pytest.fixture
def writing(monkeypatch):
    from tests.writing import Writing

    return Writing(monkeypatch)


@pytest.fixture
def ui(home, writing, monkeypatch):
    from tests.driver import Driver

    monkeypatch.setattr(
        "mazeviz.window.widgets.popups._UNNOTICED", 2
    )  # a small job ends at once on any machine
    driver = Driver(home, writing=writing)
    yield driver
    driver.close()


@pytest.fixture
def run(capsys, monkeypatch):
    """Run the command line in this process. Returns the status, standard output and standard error."""
    from mazeviz.cli import main

    def run(*words, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([str(word) for word in words])
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def in_process(monkeypatch):
    """Run plain Python programs without starting an interpreter for each of a hundred mazes."""
    really_running = program.Program.running
    compiled = cache(lambda source, file: compile(source, file, "exec"))

    def running(self, text):
        if self.command[0] != sys.executable or "-P" in self.command or not self.command[-1].endswith(".py"):
            return (yield from really_running(self, text))
        printed, file = io.StringIO(), Path(self.command[-1])
        with patch("sys.stdin", io.StringIO(text_of(text))), redirect_stdout(printed):
            try:
                exec(compiled(file.read_text(), str(file)), {})
            except Exception:
                return program.Outcome("crash", 1, printed.getvalue(), traceback.format_exc(), True)
        return program.Outcome("finished", 0, printed.getvalue(), "", True)

    monkeypatch.setattr(program.Program, "running", running)
