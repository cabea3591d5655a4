"""A web page's size, how long it takes to write, and how quickly a live page answers in Chromium."""

import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import quote

from mazeviz.formats.write import write
from tests.benchmarks.common import maze_of, row, table
from tests.page.conftest import CHROMIUM

_NOTE_THE_TIMES = """
const look = () => {
  if (document.querySelector(".area")) window.firstPicture ??= performance.now();
  if (document.body?.ariaBusy === "false") window.takesInput = performance.now();
  else setTimeout(look, 5);
};
look();"""

# Each time runs from the event until the frame with its answer has been drawn.
_TIMES = """async (kind) => {
  const area = document.querySelector(".area");
  const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
  const point = (type, at) => {
    const place = { clientX: x + (width * (at + 0.5)) / 30, clientY: y + height * 0.52 };
    area.dispatchEvent(new PointerEvent(type, { ...place, pointerType: "mouse", bubbles: true }));
  };
  const times = [];
  for (let at = 1; at < 29; at++) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const began = performance.now();
    if (kind === "stroke") point(at === 1 ? "pointerdown" : "pointermove", at);
    else document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    while (document.body.ariaBusy === "true") await new Promise((resolve) => setTimeout(resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - began);
  }
  point("pointerup", 29);
  return times;
}"""


def _seconds_to_export(words, maze, path):
    def once():
        began = perf_counter()
        command = [sys.executable, "-m", "mazeviz", "export", *words, "-o", path]
        subprocess.run(command, input=maze.encode(), check=True)
        return perf_counter() - began

    return median(once() for _ in range(3))


def measure():
    rooms = {side: write(maze_of("open", side)) for side in (10, 22, 31)}
    exports = {
        "a PNG of the example": ([], "", "a.png"),
        "the light page of the example": ([], "", "a.html"),
        **{
            f"the light page of an open room of {n}×{n}": (["-"], maze, "a.html") for n, maze in rooms.items()
        },
        "a live page with all the lessons": (["--lesson", "all"], "", "a.html"),
        "the live page of the example": (["--live"], "", "a.html"),
    }
    table("Export", "kB", "seconds")
    with TemporaryDirectory() as folder:
        for name, (words, maze, file) in exports.items():
            seconds = _seconds_to_export(words, maze, path := Path(folder, file))
            row(name, path.stat().st_size // 1000, f"{seconds:.2f}")
        if CHROMIUM:
            _measure_in_chromium(path)


def _measure_in_chromium(path):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"]).new_page()
        page.add_init_script(_NOTE_THE_TIMES)
        page.goto(path.as_uri())
        page.wait_for_function("window.takesInput")
        table("The live page in Chromium", "median ms", "worst ms")
        for name, time in ("the first picture", "firstPicture"), ("it takes input", "takesInput"):
            row(name, round(page.evaluate(time)), "")
        for side in 30, 100, 500:
            page.goto(f"{path.as_uri()}#maze={quote(write(maze_of('open', side)))}&step={side * side // 2}")
            page.wait_for_timeout(2000)
            for kind in "step", "stroke":
                times = page.evaluate(_TIMES, kind)
                row(f"a {kind} on {side}×{side}", round(median(times)), round(max(times)))
                page.keyboard.press("End")
