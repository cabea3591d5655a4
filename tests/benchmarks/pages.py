"""The walk through both web pages, in Chromium. Each time runs from the event until the answer is drawn."""

from contextlib import contextmanager
from functools import partial
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from mazeviz.formats.write import write
from tests.benchmarks import inputs
from tests.benchmarks.commands import seconds_and_megabytes
from tests.benchmarks.common import seconds
from tests.benchmarks.window import MOST_NODES
from tests.checker import styles
from tests.page.conftest import CHROMIUM
from tests.page.visitor import Visitor

LIGHT_CELLS, LIVE_CELLS = 1000, 240_000  # near the limit of each page
_DRAWN = "() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"
# A long search answers many times before it ends. So the end is the last change before a quiet time.
_UNTIL_QUIET = """async (link) => {
  const began = performance.now();
  let changed = Infinity;
  const observer = new MutationObserver(() => (changed = performance.now()));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  location.hash = link;
  while (document.body.ariaBusy !== "false" || performance.now() - changed < 500)
    await new Promise((resolve) => setTimeout(resolve, 20));
  observer.disconnect();
  return (changed - began) / 1000;
}"""


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


def until_drawn(visitor, action, *arguments):
    return seconds(lambda: (action(*arguments), visitor.frame.evaluate(_DRAWN)))


def slowest_step(visitor):
    return max(until_drawn(visitor, visitor.press, "ArrowRight") for _ in range(20))


def light_page(browser, cells, folder):
    """Yield each feature and its seconds. A search is timed from opening the page to showing its end."""
    files = inputs.saved_files(60 if cells == inputs.SMALL else LIGHT_CELLS, MOST_NODES)
    pages = {name: (text, []) for name, text in files.items()}
    pages |= {"Compare": (files["bfs"], ["--second", "dfs"]), "tree": (files["bfs"], ["--tree"])}
    for name, (text, options) in pages.items():
        (folder / "drawing").write_text(text)
        seconds_and_megabytes(["export", "drawing", "-o", "light.html", *options], folder)
        visitor = Visitor(browser, folder / "light.html")
        if name == "bfs":
            yield "step", slowest_step(visitor)
        yield name, seconds(visitor.reload) + until_drawn(visitor, visitor.press, "End")
        visitor.page.context.close()


def live_page(browser, cells, folder):
    """Yield each feature and its seconds. A search is timed from its link to showing its end."""
    cells = min(cells, LIVE_CELLS)
    seconds_and_megabytes(["export", "--live", "-o", "live.html"], folder)
    visitor, maze = Visitor(browser, folder / "live.html"), inputs.maze_of(cells)
    timed = partial(until_drawn, visitor)

    def show(text, link=""):
        return visitor.frame.evaluate(_UNTIL_QUIET, f"#maze={quote(text)}{link}")

    yield "live page", seconds(visitor.reload)
    for name, data in inputs.foreign_files(cells, MOST_NODES).items():
        if name not in ("read PNG", "read workbook"):
            yield name, show(data)
    files = inputs.saved_files(cells, MOST_NODES)
    for name, text in files.items():
        yield name, show(text, "&step=999999999")
    yield "Compare", show(files["bfs"], "&second=dfs&step=999999999")
    yield "tree", show(files["bfs"], "&tree=1&step=999999999")
    show(files["bfs"], f"&step={cells // 3}")
    yield "step", slowest_step(visitor)
    places = (visitor.cell((maze.rows * at // 12, maze.cols // 2), maze.walls.shape) for at in range(1, 11))
    yield "draw", max(timed(visitor.tap_at, place) for place in places)
    yield "Predict", timed(visitor.click, "predict")
    show(write(inputs.maze_of(min(cells, 6000)), "01"))
    visitor.press("L")
    yield "lecture", timed(visitor.click, "ok", "lecture", "play_lecture")
    visitor.click("explore")
    visitor.click("my_program")
    has_run = "!/(Building|Running) your/.test(document.querySelector('.words').textContent)"
    yield (
        "watch",
        timed(lambda: (visitor.fill(source=styles.python()), visitor.frame.wait_for_function(has_run))),
    )
    yield "lesson", timed(visitor.follow, "#lesson=" + ("wave" if cells == inputs.SMALL else "visited"))
    assert visitor.errors == []
    visitor.page.context.close()
