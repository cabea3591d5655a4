import shutil

import pytest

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


@pytest.fixture
def export(run, tmp_path):
    def export(*words, maze=None, name="maze.txt"):
        if maze:
            (tmp_path / name).write_text(maze, "utf-8")
        path = tmp_path / "page.html"
        assert run("export", *[tmp_path / name] * bool(maze), *words, "-o", path)[:2] == (0, "")
        return path

    return export
