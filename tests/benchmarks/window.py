"""The whole window at 1920×1080: events, search, drawing and the flip, as one frame's time."""

import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from time import perf_counter

import numpy as np

from mazeviz import Maze
from mazeviz.problems.catalogue import PROBLEMS
from tests.benchmarks.common import KINDS, maze_of, row, table
from tests.driver import Driver

SIZE = (1920, 1080)


@contextmanager
def real_window():
    with tempfile.TemporaryDirectory() as home, closing(Driver(Path(home), SIZE)) as ui:
        ui.wait(0.5)
        assert ui.app.screen.painter.surface.get_size() == SIZE
        yield ui


def milliseconds(action):
    began = perf_counter()
    action()
    return 1000 * (perf_counter() - began)


# Each activity is a generator that makes ready for one more frame.


def playing(ui, maze):
    """By cell, at a speed that takes a new step in every frame."""
    ui.open(maze)
    ui.press("2", *["Down"] * 10, *["Up"] * 7, "Space")
    for _ in range(400):
        assert ui.playback.playing
        yield
    ui.press("Space")


def searching(ui, maze):
    for _ in range(45):  # for some 300 frames
        ui.app.session.open(Maze(maze.walls), "again")
        ui.key_down("End")
        while ui.app.session.workspace.searching:
            yield
        yield  # the frame that shows the result


def searching_tiles(ui, board):
    for _ in range(3):
        ui.app.session.open(replace(board), "again")
        ui.key_down("End")
        while ui.app.session.workspace.searching:
            yield


def scrubbing(ui, maze):
    ui.open(maze)
    random, line = Random(1), ui.widget("timeline").rect
    ui.drag(line.center, release=False)
    for _ in range(300):
        ui.move((random.randrange(line.left, line.right), line.centery), 1)
        yield
    ui.app.focus.let_go()


def drawing(ui, maze):
    ui.open(maze)
    ui.press("End")
    ui.draw((300, 100), release=False)
    for frame in range(300):
        ui.move(ui.at((300 + frame, 100 + 2 * frame)), 1)
        yield
    ui.app.focus.let_go()


def frames_and_flips(ui, activity):
    """A frame and a bare flip take turns."""
    return np.array([(milliseconds(ui.tick), milliseconds(ui.window.window.flip)) for _ in activity]).T


def frames_from_edit_to_path(ui, maze):
    ui.open(maze)
    ui.press("End")
    ui.settle()
    for cell in np.argwhere(~maze.walls)[400_000::20_000][:15].tolist():
        ui.draw(tuple(cell))
        frames = 1
        while len(ui.scene.boards[0].path) == 0:
            ui.tick()
            frames += 1
        yield frames


def measure():
    with real_window() as ui:
        table("Playing, 100²", "median ms", "95% ms", "bare flip ms", "95% ÷ flip")
        for kind in KINDS:
            frames, flips = frames_and_flips(ui, playing(ui, maze_of(kind, 100)))
            figures = *np.percentile(frames, [50, 95]), np.median(flips)
            row(kind, *(f"{figure:.1f}" for figure in (*figures, figures[1] / figures[2])))
        print()
        table("1000², median / 99% ms", "searching", "scrubbing", "drawing")
        for kind in KINDS:
            activities = (activity(ui, maze_of(kind, 1000)) for activity in (searching, scrubbing, drawing))
            times = (frames_and_flips(ui, activity)[0] for activity in activities)
            row(kind, *("{:.1f} / {:.1f}".format(*np.percentile(frames, [50, 99])) for frames in times))
        print()
        table("The 8-puzzle, median / 99% ms", "searching", "scrubbing")
        board = PROBLEMS["tiles"].with_typed(None, {"start": "123456870"})
        times = (frames_and_flips(ui, activity(ui, board))[0] for activity in (searching_tiles, scrubbing))
        row(
            "181,440 states",
            *("{:.1f} / {:.1f}".format(*np.percentile(frames, [50, 99])) for frames in times),
        )
        print()
        table("Frames from an edit to its path, 1000²", "median", "most")
        counts = list(frames_from_edit_to_path(ui, maze_of("20% walls", 1000)))
        row("20% walls", round(np.median(counts)), max(counts))
