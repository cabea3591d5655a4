"""Where the time of a frame goes, at 1920×1080."""

import tempfile
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from time import perf_counter
from unittest.mock import patch

from mazeviz.app.backdrop import Backdrop

from mazeviz.app.screen import Screen
from mazeviz.editor.workspace import Workspace
from mazeviz.render.board import BoardRenderer
from tests.benchmarks.common import maze_of, row, table
from tests.benchmarks.window import SIZE, timed
from tests.driver import Driver

PARTS = {
    "search": (Workspace, "work"),
    "layout": (Screen, "arrange"),
    "backdrop": (Backdrop, "draw"),
    "board": (BoardRenderer, "draw"),
    "drawing": (Screen, "draw"),
}
FRAMES = 200


def profile(ui, name, before=lambda frame: None):
    spent = Counter()

    def clocked(part, method):
        def run(*arguments):
            began = perf_counter()
            result = method(*arguments)
            spent[part] += 1000 * (perf_counter() - began) / FRAMES
            return result

        return run

    with ExitStack() as patches:
        for part, (owner, method) in PARTS.items():
            patches.enter_context(patch.object(owner, method, clocked(part, getattr(owner, method))))
        whole = timed(ui, FRAMES, before).mean()
    drawing = spent.pop("drawing")
    panels = drawing - spent["layout"] - spent["backdrop"] - spent["board"]
    figures = [*(spent[part] for part in list(PARTS)[:-1]), panels, whole - drawing - spent["search"], whole]
    row(name, *(f"{figure:.1f}" for figure in figures))


def measure():
    table("Mean ms, 20% walls", *list(PARTS)[:-1], "queue, code, text", "events, flip", "frame")
    with tempfile.TemporaryDirectory() as home:
        ui, random = Driver(Path(home), SIZE), Random(1)
        ui.wait(0.5)
        ui.open(maze_of("20% walls", 100))
        ui.press("2", *["Down"] * 10, *["Up"] * 7, "Space")
        profile(ui, "playing, 100²")
        ui.open(maze_of("20% walls", 1000))
        line = ui.widget("timeline").rect
        ui.drag(line.center, release=False)
        profile(
            ui, "scrubbing, 1000²", lambda _: ui.move((random.randrange(line.left, line.right), line.y), 1)
        )
        ui.app.focus.let_go()
        ui.draw((300, 100), release=False)
        profile(ui, "drawing, 1000²", lambda frame: ui.move(ui.at((300 + frame, 100 + 2 * frame)), 1))
        ui.close()
