"""The whole window at 1920×1080: events, search, drawing and the flip, as one frame's time."""

import tempfile
from pathlib import Path
from random import Random
from time import perf_counter

import numpy as np

from mazeviz.replay.step import Position, Step
from mazeviz.scene.board import board_at
from tests.benchmarks.common import KINDS, interleaved, maze_of, row, table

SIZE = (1920, 1080)


def timed(ui, count, before=lambda frame: None, until=lambda: False):
    times = []
    while len(times) < count and not until():
        before(len(times))
        began = perf_counter()
        ui.tick()
        times.append(1000 * (perf_counter() - began))
    return np.array(times)


def small(ui, kind):
    ui.open(maze_of(kind, 100))
    ui.press("2", *["Down"] * 10, *["Up"] * 7, "Space")
    playing = timed(ui, 400, until=lambda: not ui.playback.playing)
    ui.press("End")
    frames = []
    for cell in np.argwhere(ui.maze.walls if kind == "perfect" else ~ui.maze.walls)[1000:1400:20].tolist():
        ui.draw(tuple(cell))
        frames.append(1 + len(timed(ui, 99, until=lambda: ui.step.stage == "result")))
    row(f"{kind} 100²", f"{np.median(playing):.1f}", f"{np.percentile(playing, 95):.1f}", max(frames))


def rectangles(ui):
    """The usual way: one draw.rect for each cell."""
    import pygame

    surface, walls = ui.app.screen.painter.surface, ui.maze.walls.tolist()
    for y, line in enumerate(walls):
        for x, wall in enumerate(line):
            pygame.draw.rect(surface, (40, 50, 65) if wall else (240, 244, 248), (x, y, 1, 1))


def large(ui, kind):
    random, line = Random(1), ui.widget("timeline").rect
    ui.app.opener.open(maze_of(kind, 1000), kind)
    ui.press("End")
    searching = timed(ui, 9999, until=lambda: not ui.app.switch.workspace.searching)
    ui.drag(line.center, release=False)
    scrubbing = timed(ui, 300, lambda _: ui.move((random.randrange(line.left, line.right), line.centery), 1))
    ui.app.focus.let_go()

    search, jumps = ui.step.search, []
    for _ in range(200):
        began = perf_counter()
        board_at(Step(search, Position(random.randrange(search.trace.taken))))
        jumps.append(1000 * (perf_counter() - began))

    ui.press("End")
    ui.draw((300, 100), release=False)
    drawing = timed(ui, 300, lambda frame: ui.move(ui.at((300 + frame, 100 + 2 * frame)), 1))
    ui.app.focus.let_go()
    usual = 1000 * interleaved({"usual": lambda: rectangles(ui)}, 3)["usual"]
    phases = (searching, scrubbing, drawing)
    row(
        f"{kind} 1000²",
        *(f"{np.median(times):.1f} / {np.percentile(times, 99):.1f}" for times in phases),
        f"{usual / np.median(np.concatenate(phases)):.0f}",
        f"{np.median(jumps):.2f} / {np.percentile(jumps, 99):.2f}",
    )


def measure():
    from tests.driver import Driver

    with tempfile.TemporaryDirectory() as home:
        ui = Driver(Path(home), SIZE)
        ui.wait(0.5)
        assert ui.app.screen.painter.surface.get_size() == SIZE
        table("Playing", "median ms", "95% ms", "frames from an edit to its path, at most")
        for kind in KINDS:
            small(ui, kind)
        print()
        table("Median / 99% ms", "searching", "scrubbing", "drawing", "× faster than draw.rect", "jump")
        for kind in KINDS:
            large(ui, kind)
        ui.close()
