"""The commands as real processes, on whatever system this is, and their help."""

import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from mazeviz.checker.problem.answers import Convention
from mazeviz.checker.running.program import Outcome, Program
from mazeviz.cli import COMMANDS, main
from mazeviz.cli.shell import for_a_shell, own_command
from tests.oracle import ROOT

MAZEVIZ = [sys.executable, str(ROOT / "main.py")]
IN_CP1252 = os.environ | {"PYTHONIOENCODING": "cp1252"}
not_on_windows = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")


def until(condition):
    assert any(time.sleep(0.02) or condition() for _ in range(3000))


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def endless(tmp_path):
    """A program that never ends, whose child leaves an orphan; and a way to get that orphan's number."""
    note = tmp_path / "orphan"
    sleeper = [sys.executable, "-c", "import time; time.sleep(90)"]
    child = f"import subprocess; print(subprocess.Popen({sleeper!a}, stdout=subprocess.DEVNULL).pid)"
    (tmp_path / "endless.py").write_text(f"""
import pathlib, subprocess, sys, time
pathlib.Path({str(note)!a}).write_bytes(subprocess.check_output([sys.executable, "-c", {child!a}]))
time.sleep(90)""")
    return [
        sys.executable,
        str(tmp_path / "endless.py"),
    ], lambda: note.exists() and int(note.read_text() or 0)


def test_an_endless_program_is_ended_with_its_orphans(endless):
    command, orphan = endless
    running = Program(command, 60).running("")
    next(running)
    until(orphan)
    running.close()
    until(lambda: not is_alive(orphan()))


@pytest.mark.parametrize("name", ["SIGTERM"] if sys.platform == "win32" else ["SIGTERM", "SIGHUP"])
def test_they_end_with_mazeviz_too(endless, name):
    command, orphan = endless
    with subprocess.Popen([*MAZEVIZ, "check", "--timeout", "60", "--", *command]) as checker:
        until(orphan)
        checker.send_signal(getattr(signal, name))
    until(lambda: not is_alive(orphan()))


@not_on_windows
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_an_export_that_is_stopped_leaves_no_draft(tmp_path, name):
    with subprocess.Popen([*MAZEVIZ, "export", "-o", tmp_path / "a.gif"]) as export:
        until(lambda: list(tmp_path.glob(".*.part")))
        export.send_signal(getattr(signal, name))
    assert (export.returncode, list(tmp_path.iterdir())) == (130, [])


@pytest.mark.parametrize("code_page", ["cp1252", "cp936"])
def test_a_program_prints_chinese_under_any_code_page(monkeypatch, code_page):
    monkeypatch.setenv("PYTHONIOENCODING", code_page)
    outcome = Program([sys.executable, "-c", "print(input(), '\\u65e0\\u89e3')"], 60).run("墙\n")
    assert (outcome.ending, outcome.output.split()) == ("finished", ["墙", "无解"])


def test_a_word_from_a_gbk_source_is_known():
    printed = "答案：无解".encode("gbk").decode(errors="replace")
    assert Convention(no_path="无解").answers_in(printed) == ["无解"]


def test_our_own_redirected_output_is_utf8():
    done = subprocess.run([*MAZEVIZ, "solve", "--lang", "zh", "无.txt"], env=IN_CP1252, capture_output=True)
    assert "无法" in done.stderr.decode()


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*MAZEVIZ, "generate", "empty", "--size", "900x900"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("word", ["code", "--help"])
def test_a_full_disk_is_named(word, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with open("/dev/full", "w") as full:
        done = subprocess.run([*MAZEVIZ, word], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n"), "No space left" in done.stderr) == (2, 1, True)


def test_with_no_streams_as_under_pythonw(run, monkeypatch, tmp_path):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert [main(["code"]), main(["solve", "nowhere.txt"]), main(["code", "-o", str(tmp_path / "a.py")])] == [
        0,
        2,
        0,
    ]
    assert "popleft" in (tmp_path / "a.py").read_text()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows looks beside the running program")
def test_python_is_the_one_that_the_shell_would_start(tmp_path, monkeypatch):
    (tmp_path / "python.bat").write_text("@echo along PATH")
    monkeypatch.setenv("PATH", f"{tmp_path};{os.environ['PATH']}")
    assert Program(["python", "--version"], 60).run("").output.strip() == "along PATH"


@pytest.mark.parametrize(
    ("status", "said"),
    [
        (3221225477, "(0xC0000005): it used memory that is not its own"),
        (3221225725, "(0xC00000FD): its stack overflowed"),
        (-signal.SIGFPE, "(SIGFPE): it divided by zero"),
        (3221225999, "(exit status 0xC000020F)"),
        (1, "(exit status 1)"),
    ],
)
def test_a_crash_is_told_by_its_cause(status, said):
    assert said in str(Outcome("crash", status, "", "", True).trouble)


def test_a_command_to_copy_runs_in_powershell(monkeypatch):
    monkeypatch.setattr("sys.platform", "win32")
    words = [r".venv\Scripts\python.exe", "main.py", "--start", "3,7", "--role", "start=@"]
    assert for_a_shell(words) == r'.venv\Scripts\python.exe main.py --start "3,7" --role "start=@"'
    assert for_a_shell([r"C:\My Files\python.exe", r"C:\a b"]) == r'C:\"My Files\python.exe" "C:\a b"'


def test_a_command_to_copy_starts_the_same_python(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.executable", str(tmp_path / ".venv" / "python"))
    monkeypatch.setattr("sys.argv", ["main.py", "check"])
    assert own_command() == [os.path.join(".venv", "python"), "main.py"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("slove maze.txt", "Did you mean: mazeviz solve?"),
        ("--lang en Check", "Did you mean: mazeviz check?"),
        ("run maze.txt", "The commands are: solve,"),
        ("check --sorce bfs.py", "unrecognized arguments: --sorce"),
        ("slove.txt", "Cannot open slove.txt"),
        ("--lang zh solve --moves 3", "参数 --moves：没有 '3'"),
        ("check --lang=zh --sample a", "后面需要 2 个值"),
    ],
)
def test_a_mistake_in_typing_is_named(run, words, said):
    status, _, errors = run(*words.split())
    assert (status, said in errors) == (2, True), errors


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_option_has_its_help_in_both_languages(run, command):
    english, chinese = (run(*command, "--help", "--lang", code)[1] for code in ("en", "zh"))
    assert set(re.findall("--[a-z-]+", english)) == set(re.findall("--[a-z-]+", chinese))
    assert re.findall(r"\b(?:the|usage|options|default|show)\b(?!\])", chinese.replace("--show", "")) == []
