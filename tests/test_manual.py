"""Follow each page of the manual as a reader would, and compare what is printed with what it shows.

A block that follows "Save this as `NAME`:" is a file. In a `console` block, a command begins with `$`, and
its output follows. A `text` block right after a `python` one is its output. In any output, … is any text.
"""

import io
import os
import re
import shlex
import shutil
from contextlib import redirect_stderr, redirect_stdout
from time import perf_counter

import pytest

from mazeviz.cli import main
from mazeviz.window.loop import Window
from tests.oracle import ROOT
from tests.page.conftest import fetched_runtime, with_python  # noqa: F401

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
EXAMPLE = re.compile(
    r"(?:Save this as `(?P<file>[^`]+)`:\n\n)?```(?P<kind>\w+)\n(?P<text>(?s:.*?))```"
    r"(?:\n\n```text\n(?P<output>(?s:.*?))```)?"
    r"|`(?P<inline>mazeviz (?:--|[a-z]+ -)[^`]*)`"
)
# .ci/run runs these two, with this repository's address for URL.
INSTALLER = re.compile(r"^(uvx --from|pipx run --spec) git\+URL ")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def printed_by(action):
    with redirect_stdout(terminal := io.TextIOWrapper(io.BytesIO(), "utf-8")), redirect_stderr(terminal):
        result = action()
    terminal.seek(0)
    return result, terminal.read()


def check_output(printed, shown):
    pattern = ".*".join(map(re.escape, shown.replace("…\n", "…").split("…")))
    assert re.fullmatch(pattern, printed, re.DOTALL), f"The manual shows:\n{shown}\nIt printed:\n{printed}"


def run_command(line, shown=None):
    program, *words = shlex.split(INSTALLER.sub("", line))
    if program == "cd":
        os.chdir(*words)
    elif program == "mazeviz":
        status, printed = printed_by(lambda: main(words))
        if shown is None:
            assert status == (1 if words[:1] in (["check"], ["watch"]) else 0), (line, printed)
        else:
            check_output(printed, shown)
    else:
        assert (
            line in (ROOT / ".ci/run").read_text("utf-8") or "tests.benchmarks" in line
        )  # which takes too long


def follow(example):
    kind, text = example["kind"], example["text"]
    if example["file"]:
        os.makedirs(os.path.dirname(example["file"]) or ".", exist_ok=True)
        with open(example["file"], "w", encoding="utf-8") as file:
            file.write(text)
    elif kind == "python":
        check_output(printed_by(lambda: exec(text, {}))[1], example["output"] or "")
    elif kind == "console":
        for line, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", text):
            run_command(line, shown)
    elif kind != "powershell":  # which Wine does not have
        assert kind in ("sh", None)
        for line in (text or example["inline"]).splitlines():
            run_command(line)


@pytest.fixture
def windows(monkeypatch):
    """Each window draws one frame, and is closed."""

    def run(window):
        window.frame(perf_counter())
        window.app.close()
        window.window.destroy()

    monkeypatch.setattr(Window, "run", run)


@pytest.mark.usefixtures("in_process", "windows")
@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_example_runs_and_prints_what_is_shown(page, tmp_path, monkeypatch, request):
    text = page.read_text("utf-8")
    if re.search("export .*--lesson", text):
        request.getfixturevalue("with_python")
    for folder in "docs/examples", "assets/mazes":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    examples = list(EXAMPLE.finditer(text))
    assert 2 * sum(bool(each["kind"]) + bool(each["output"]) for each in examples) == text.count("```") > 0
    for example in examples:
        follow(example)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_manual_stays_short():
    words = [word for page in PAGES for word in page.read_text("utf-8").split() if word.strip("|-")]
    assert len(words) <= 12_700
