import os

import pytest
from hypothesis import HealthCheck, settings

from mazeviz.words import set_count_from, set_language

os.environ.update(SDL_VIDEODRIVER="dummy", LC_ALL="C.UTF-8", LANGUAGE="en")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each child process would compile all of mazeviz again
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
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
    import io

    from mazeviz.cli import main

    def run(*words, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        try:
            status = main([str(word) for word in words])
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    return run
