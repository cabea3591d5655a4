"""The walk through the window at 1920×1080. A frame is everything: events, search, drawing and the flip."""

import gc
from contextlib import closing
from random import Random
from unittest.mock import patch

import numpy as np
import pygame

from mazeviz.formats.write import write
from mazeviz.scene.spots import spot_of
from mazeviz.window.widgets.dialog import Dialog
from tests.benchmarks import inputs
from tests.benchmarks.common import seconds
from tests.checker import styles
from tests.driver import Driver

SIZE = (1920, 1080)
MOST_NODES = 200
FRAMES = 200  # of an action that goes on and on

# Each feature is a generator. It posts the events for one more frame, and yields.


def until_done(ui):
    yield
    while ui.app.busy:
        yield


def reading(ui, file):
    ui.post_drop(file)
    yield
    while ui.is_working:
        yield


def searching(ui, file):
    ui.post_drop(file)
    ui.tick()
    while ui.is_working:
        ui.tick()
    ui.key_down("End")
    yield from until_done(ui)


def generating(ui, cells):
    ui.click("maze", "generate", "kind_backtracker")
    for field, side in zip(("rows", "cols"), inputs.shape(cells), strict=True):
        ui.click(field)
        ui.press(*str(side))
    ui.key_down("Enter")
    yield from until_done(ui)


def scrubbing(ui, maze, *controls):
    ui.open(maze)
    ui.click(*controls)
    ui.settle()
    random, line = Random(inputs.SEED), ui.widget("timeline").rect
    ui.drag(line.center, release=False)
    for _ in range(FRAMES):
        ui.move((random.randrange(line.left, line.right), line.centery), 1)
        yield


def stepping(ui, maze):
    ui.open(maze)
    ui.drag(ui.widget("timeline").rect.center)
    for _ in range(FRAMES):
        ui.post(pygame.KEYUP, key=ui.key_down("Right"), mod=0)
        yield


def zooming(ui, maze):
    ui.open(maze)
    ui.drag(ui.widget("timeline").rect.center)
    ui.move(ui.at((maze.rows // 3, maze.cols // 3)))
    for frame in range(FRAMES):
        ui.post(pygame.MOUSEWHEEL, x=0, y=1 if frame % 50 < 25 else -1)
        yield


def drawing(ui, maze):
    ui.open(maze)
    ui.press("End")
    cells = np.linspace((1, 1), (maze.rows - 2, maze.cols // 2), FRAMES).astype(int).tolist()
    ui.draw(tuple(cells[0]), release=False)
    for cell in cells:
        ui.move(ui.at(tuple(cell)), 1)
        yield


def predicting(ui, maze):
    ui.open(maze)
    ui.click("predict")
    quiz = ui.app.session.mode.quiz
    for _ in range(FRAMES):
        node = quiz.expected
        ui.post_drag(
            ui.widget("none").rect.center if node is None else ui.place_of(spot_of(quiz.search, node))
        )
        yield


def taking_a_lesson(ui, name):
    ui.click("lessons")
    ui.post_drag(ui.widget(f"lesson:{name}").rect.center)
    yield from until_done(ui)


def saving(ui, maze):
    ui.open(maze)
    ui.key_down("Ctrl+S")
    yield from until_done(ui)


def exporting(ui, maze, *controls):
    ui.open(maze)
    ui.press("End")
    *menus, last = "maze", "export", *controls
    ui.click(*menus)
    ui.post_drag(ui.widget(last).rect.center)
    yield from until_done(ui)


def printing(ui, copies):
    ui.click("maze", "export", "export_sheets", "copies")
    ui.press(*str(copies))
    ui.key_down("Enter")
    yield from until_done(ui)


def keeping_a_scene(ui, maze):
    ui.open(maze)
    ui.press("End", "L")
    ui.key_down("Enter")
    yield from until_done(ui)
    ui.click("lecture")
    ui.post_drag(ui.widget("play_lecture").rect.center)
    yield from until_done(ui)


def watching(ui, maze, source):
    source.write_text(styles.python())
    ui.paste(write(maze, "01"))
    ui.drop(source)
    ui.post_drag(ui.widget("run_it").rect.center)
    yield
    while ui.app.session.mode.is_busy:
        yield


ENDLESS = (stepping, scrubbing, zooming, drawing, predicting)


def features(cells, folder):
    """Each feature's name, its generator, and what that takes."""
    maze = inputs.maze_of(cells)

    def file(name, data):
        (folder / name).write_bytes(data)
        return folder / name

    for name, data in inputs.foreign_files(cells, MOST_NODES).items():
        yield name, reading, file(name, data)
    yield "generate", generating, cells
    yield "save", saving, maze
    yield "PNG", exporting, maze, "export_png"
    yield "GIF", exporting, maze, "export_gif"
    if cells > inputs.LARGE:
        return
    for name, text in inputs.saved_files(cells, MOST_NODES).items():
        yield name, searching, file(name, text.encode())
    yield "step", stepping, maze
    yield "scrub", scrubbing, maze
    yield "zoom", zooming, maze
    yield "draw", drawing, maze
    yield "Compare", scrubbing, maze, "compare"
    yield "tree", scrubbing, maze, "tree"
    yield "Predict", predicting, maze
    yield "lesson", taking_a_lesson, "wave" if cells == inputs.SMALL else "visited"
    yield "lecture", keeping_a_scene, inputs.maze_of(min(cells, 6000))
    yield "worksheet", printing, 1 if cells == inputs.SMALL else 200
    yield "light page", exporting, inputs.maze_of(min(cells, 1200)), "export_page"
    yield "live page", exporting, inputs.maze_of(min(cells, 90_000)), "export_live"
    yield "watch", watching, inputs.maze_of(min(cells, 90_000)), folder / "bfs.py"


def frames_of(name, feature, arguments, folder):
    """The seconds of each frame, in a window of its own."""
    answer = f"import json; print(json.dumps({str(folder / name)!a}))"
    with (
        patch("mazeviz.window.files.chooser._CHILD", answer),
        closing(Driver(folder / f"{name} home", SIZE)) as ui,
    ):
        ui.wait(0.5)
        gc.collect()
        gc.freeze()  # so that the collector does not spend frames on the benchmark's own data
        frames = [seconds(ui.tick) for _ in feature(ui, *arguments)]
        assert not isinstance(ui.app.popups.overlay, Dialog), (name, str(ui.app.popups.overlay.body))
        return frames
