"""mazeviz as a process with a window of its own: on X11, or on Windows."""

import ctypes
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from mazeviz import load
from mazeviz.formats.examples import example
from tests.oracle import ROOT, cells_of, needs


@pytest.fixture
def display():
    read, write = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-noreset", "-displayfd", str(write), "-screen", "0", "1366x768x24"],
        pass_fds=[write],
        stderr=subprocess.DEVNULL,
    )
    os.close(write)
    with os.fdopen(read) as announced:
        yield f":{announced.readline().strip()}"
    server.terminate()
    server.wait()


def until(condition):
    for _ in range(600):
        if found := condition():
            return found
        time.sleep(0.1)
    pytest.fail("the window did not respond")


@contextmanager
def started(python=sys.executable, **variables):
    environment = {name: value for name, value in os.environ.items() if name != "SDL_VIDEODRIVER"} | variables
    with subprocess.Popen([python, "main.py", "--window", "1280x720"], cwd=ROOT, env=environment) as process:
        try:
            yield process
        finally:
            process.kill()


def walls_drawn(home):
    return [cells_of(load(file).walls != example("first").walls) for file in home.rglob("*.maze")]


class OnX11:
    def __init__(self, display, process):
        self._display = display
        self.window = self.xdotool("search", "--sync", "--onlyvisible", "--pid", process.pid).split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        environment = os.environ | {"DISPLAY": self._display}
        done = subprocess.run(
            ["xdotool", *map(str, words)], env=environment, capture_output=True, text=True, timeout=30
        )
        return done.stdout.strip()

    def drag(self, start, end):
        self.xdotool("mousemove", "--window", self.window, *start, "sleep", 0.5)
        self.xdotool("mousedown", 1, "mousemove", "--window", self.window, *end, "mouseup", 1)

    @property
    def is_unsaved(self):
        return self.xdotool("getwindowname", self.window).startswith("*")


@needs("Xvfb", "xdotool")
def test_a_drawing_is_kept_through_kill_9(display, home, ui):
    with started(DISPLAY=display) as process:
        window = OnX11(display, process)
        window.drag(ui.at((0, 6)), ui.at((0, 11)))
        until(lambda: walls_drawn(home) == [{(0, col) for col in range(6, 12)}])
        until(lambda: window.is_unsaved)
        assert ui.app.opener.recoveries() == []
    ui.app.opener.offer_recovery()
    ui.press("W")
    ui.click("restore")
    assert cells_of(ui.maze.walls != example("first").walls) == {(0, col) for col in range(6, 12)}


@needs("Xvfb", "xdotool", "setxkbmap")
@pytest.mark.parametrize(("layout", "place_of_z"), [("ru", 52), ("gr", 52), ("fr", 25)])
def test_shortcuts_work_on_other_keyboards(display, home, ui, layout, place_of_z):
    """Keys are pressed by X11's numbers for their places: 37 is Ctrl, and 33 is P."""
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)
    with started(DISPLAY=display) as process:
        window = OnX11(display, process)
        window.drag(ui.at((0, 6)), ui.at((0, 6)))
        until(lambda: window.is_unsaved)
        window.xdotool("key", f"37+{place_of_z}")
        until(lambda: not window.is_unsaved)
        window.xdotool("key", 33)
        until(lambda: [file for file in home.glob("*.json") if '"presenting": true' in file.read_text()])


@pytest.mark.skipif(sys.platform != "win32", reason="it speaks to Windows")
@pytest.mark.parametrize("python", ["python.exe", "pythonw.exe"])
def test_on_windows_it_follows_the_displays_scale_and_closes_cleanly(home, ui, python):
    from ctypes.wintypes import DWORD, HWND, RECT

    user = ctypes.WinDLL("user32")
    user.SetThreadDpiAwarenessContext(HWND(-3))  # to be told of real pixels
    moved, pressed, released, close = 0x200, 0x201, 0x202, 0x10

    def window_of(process):
        window, owner = 0, DWORD()
        while window := user.FindWindowExW(None, HWND(window), None, None):
            user.GetWindowThreadProcessId(HWND(window), ctypes.byref(owner))
            if owner.value in family_of(process) and user.IsWindowVisible(HWND(window)):
                return HWND(window)

    with started(Path(sys.executable).with_name(python)) as process:
        window, inside = until(lambda: window_of(process)), RECT()
        scale = user.GetDpiForWindow(window) / 96
        assert scale == float(os.environ.get("MAZEVIZ_EXPECTED_SCALE", scale))
        user.GetClientRect(window, ctypes.byref(inside))
        assert inside.right == round(1280 * scale)
        x, y = (round(at * scale) for at in ui.at((0, 6)))
        for message, buttons in (moved, 0), (pressed, 1), (released, 0):
            user.PostMessageW(window, message, buttons, y << 16 | x)
        until(lambda: walls_drawn(home) == [{(0, 6)}])
        user.PostMessageW(window, close, 0, 0)
        assert process.wait(60) == 0


def family_of(process):
    """In a virtual environment, python.exe only starts the real one."""
    return {process.pid, *(child.pid for child in psutil.Process(process.pid).children())}
