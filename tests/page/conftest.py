import shutil

import pytest
from filelock import FileLock

from mazeviz.jobs import finish
from mazeviz.web_page import runtime
from mazeviz.web_page.recording import still_picture
from tests.oracle import ROOT
from tests.page.visitor import Visitor

# The first is the same browser without its own interface, and opens a page in a quarter of the time.
CHROMIUM = next(filter(None, map(shutil.which, ("chromium-headless-shell", "chromium"))), None)


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        pytest.skip("needs Chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Open a file. The test fails if the page reports an error, or asks for anything else."""
    visitors = []

    def visit(path, address="", **device):
        visitors.append(Visitor(browser, path, address, **device))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        assert visitor.errors == []
        assert visitor.requests <= visitor.files


@pytest.fixture(scope="session")
def fetched_runtime():
    """The real one. It is kept from one run of the tests to the next."""
    if not shutil.which("npm"):
        pytest.skip("needs npm")
    (folder := ROOT / ".pytest_cache" / "runtime").mkdir(parents=True, exist_ok=True)
    with pytest.MonkeyPatch.context() as patch, FileLock(folder / "lock"):
        patch.setenv("MAZEVIZ_HOME", str(folder))
        finish(runtime.runtime())
        return runtime.cached_file()


@pytest.fixture
def with_python(fetched_runtime, home):
    home.mkdir(exist_ok=True)
    shutil.copy(fetched_runtime, home)


@pytest.fixture
def with_no_python(home):
    """A cache whose Python cannot start."""
    home.mkdir(exist_ok=True)
    runtime.cached_file().write_text(runtime.html_part("interpreter", {}))


@pytest.fixture
def with_only_settings(with_no_python, monkeypatch):
    """A live page is then quick to write, and has all that a Tab needs."""
    monkeypatch.setattr("mazeviz.web_page.live_page._recording", still_picture)
    monkeypatch.setattr("mazeviz.web_page.live_page._source_files", list)


@pytest.fixture
def export(run, tmp_path):
    def export(*words, maze=None, name="maze.txt"):
        if maze:
            (tmp_path / name).write_text(maze, "utf-8")
        path = tmp_path / "page.html"
        status, out, errors = run("export", *[tmp_path / name] * bool(maze), *words, "-o", path)
        assert (status, out) == (0, ""), errors
        return path

    return export
