"""The longest frame while the window reads, generates or exports, up to the one that shows the result."""

import tempfile
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
from PIL import Image

from mazeviz.drawings.generate import KINDS
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from tests.benchmarks.common import maze_of, row, table
from tests.benchmarks.window import milliseconds, real_window

# Each of these posts the event that starts a job.


def drop(ui, file):
    ui.open(example("first"))
    ui.post_drop(file)


def generate(ui, kind, side):
    ui.open(example("first"))
    ui.click("maze", "generate", f"kind_{kind}", "rows")
    ui.press(*str(side))
    ui.click("cols")
    ui.press(*str(side))
    ui.key_down("Enter")


def export(ui, maze, kind):
    ui.open(maze)
    ui.press("End")
    ui.click("maze", "export")
    ui.post_drag(ui.widget(f"export_{kind}").rect.center)


def lesson(ui, name):
    ui.open(example("first"))
    ui.click("lessons")
    ui.post_drag(ui.widget(f"lesson:{name}").rect.center)


def files_in(folder):
    for side in (1000, 2048):
        maze = maze_of("20% walls", side)
        texts = {
            "native": write(maze),
            "01": write(maze, "01"),
            "lists": str(maze.walls.astype(int).tolist()),
        }
        for name, text in texts.items():
            (folder / f"{side}², {name}").write_text(text)
        Image.fromarray(~maze.walls).save(folder / f"{side}², PNG", "png")
    (folder / "4000², to refuse it").write_text(("0 1 " * 2000 + "\n") * 4000)
    return sorted(folder.iterdir())


def frames_of(ui, start):
    start(ui)
    frames = [milliseconds(ui.tick)]
    while ui.is_working:
        frames.append(milliseconds(ui.tick))
    return frames


def measure():
    with tempfile.TemporaryDirectory() as folder, real_window() as ui:
        jobs = {f"read {file.name}": partial(drop, file=file) for file in files_in(Path(folder))}
        jobs |= {f"generate 2048², {kind}": partial(generate, kind=kind, side=2048) for kind in KINDS}
        for name, maze in {"9×16": example("first"), "1000²": maze_of("20% walls", 1000)}.items():
            jobs |= {
                f"export {name}, {kind}": partial(export, maze=maze, kind=kind) for kind in ("png", "gif")
            }
        jobs["open the lesson on visited cells"] = partial(lesson, name="visited")
        table("Job, the middle of three runs", "seconds", "longest frame ms", "the result's frame ms")
        with patch(
            "mazeviz.window.files.chooser._CHILD", f"import json; print(json.dumps({folder + '/out'!a}))"
        ):
            for name, start in jobs.items():
                runs = [frames_of(ui, start) for _ in range(3)]
                total, longest, last = np.median(
                    [(sum(f), max(f[:-1], default=0), f[-1]) for f in runs], axis=0
                )
                row(name, f"{total / 1000:.1f}", round(longest), round(last))
