"""Where the time of a frame goes, at 1920×1080."""

from collections import Counter
from contextlib import ExitStack
from time import perf_counter
from unittest.mock import patch

import numpy as np

from mazeviz.render.board import BoardRenderer
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.session.workspace import Workspace
from mazeviz.window.board.boards import Boards
from mazeviz.window.screen import Screen
from tests.benchmarks.common import maze_of, row, table
from tests.benchmarks.window import drawing, milliseconds, playing, real_window, scrubbing, searching

PARTS = ("events", "search", "Scene", "board", "queue", "other panels", "flip")
CLOCKED = [
    ("search", Workspace, "work"),
    ("Scene", Boards, "fetch_scenes"),
    ("board", BoardRenderer, "update"),
    ("board", BoardRenderer, "draw"),
    ("queue", QueueRenderer, "draw"),
    ("screen", Screen, "draw"),
]


def profile(ui, activity):
    """The mean milliseconds of each part of a frame."""
    spent, frames, flips = Counter(), [], []

    def clocked(part, method):
        def run(*arguments):
            began = perf_counter()
            result = method(*arguments)
            spent[part] += 1000 * (perf_counter() - began)
            return result

        return run

    for _ in activity:
        with ExitStack() as patches:
            for part, owner, name in CLOCKED:
                patches.enter_context(patch.object(owner, name, clocked(part, getattr(owner, name))))
            frames.append(milliseconds(ui.tick))
        flips.append(milliseconds(ui.window.window.flip))
    spent["other panels"] = spent.pop("screen") - spent["Scene"] - spent["board"] - spent["queue"]
    spent["flip"] = sum(flips)
    spent["events"] = sum(frames) - spent.total()
    return {part: spent[part] / len(frames) for part in PARTS} | {"frame": np.mean(frames)}


def measure():
    table("Mean ms, 20% walls", *PARTS, "frame")
    with real_window() as ui:
        for activity, side in ((playing, 100), (searching, 1000), (scrubbing, 1000), (drawing, 1000)):
            means = profile(ui, activity(ui, maze_of("20% walls", side)))
            row(f"{activity.__name__}, {side}²", *(f"{mean:.1f}" for mean in means.values()))
