"""Remake the manual's pictures: `python -m tests.pictures [FOLDER]`. It needs Chromium and npm."""

import os
import re
import sys
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import pygame
import pypdfium2
from PIL import Image

from mazeviz.cli import main
from tests.benchmarks.pages import chromium
from tests.driver import Driver
from tests.oracle import ROOT
from tests.page.visitor import PHONE, Visitor

DOCS = ROOT / "docs"
PICTURES = Path(*sys.argv[1:] or [DOCS / "pictures"])
GAP = 16  # pixels


def mazeviz(*words):
    assert main(list(map(str, words))) == 0


@contextmanager
def window(folder, shots, size=(1280, 720)):
    """Open the window. What it shows at the end is added to the shots."""
    with closing(Driver(Path(mkdtemp(dir=folder)), size, with_code=False)) as ui:
        yield ui
        ui.wait(1.5)
        surface = ui.app.screen.painter.surface
        shots.append(Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB")))


def save(name, shots, columns=2):
    rows = [shots[at : at + columns] for at in range(0, len(shots), columns)]
    width, height = sum(shot.width + GAP for shot in rows[0]), shots[0].height + GAP
    sheet = Image.new("RGB", (width - GAP, len(rows) * height - GAP), "#d3d9e2")
    for number, row in enumerate(rows):
        for at, shot in enumerate(row):
            sheet.paste(shot, (at * (row[0].width + GAP), number * height))
    sheet.save(PICTURES / name, optimize=True)


def of_the_window(folder):
    with window(folder, shots := []) as ui:
        ui.click("shows_code")
        ui.press("2", *["Right"] * 21)
    save("window.png", shots)
    with window(folder, shots := []) as ui:
        ui.paste((DOCS / "examples/sample.in").read_text("utf-8"))
        ui.app.programs.watch(DOCS / "examples/bfs.py")
        ui.settle()
        ui.press("End")
    save("my-program.png", shots)
    with window(folder, shots := []) as ui:
        (lesson := folder / "mine.toml").write_text(
            re.findall("(?s)```toml\n(.*?)```", (DOCS / "lessons.md").read_text("utf-8"))[0]
        )
        ui.drop(lesson)
    save("lesson.png", shots)
    shots = []
    for problem, steps in {"islands": 40, "graph": 4, "keys": 12, "jugs": 5}.items():
        with window(folder, shots, (1024, 600)) as ui:
            ui.click("problem", f"problem_{problem}")
            ui.press(*["Right"] * steps)
    save("problems.png", shots)


def of_the_exports(folder):
    mazeviz("worksheet", "--problem", "graph", "--seed", 1, "-o", folder / "a.pdf")
    save("worksheet.png", [page.render(1).to_pil() for page in pypdfium2.PdfDocument(folder / "a.pdf")])
    mazeviz("export", "--live", "--step", 21, "-o", folder / "a.html")
    with chromium() as browser:
        laptop = Visitor(browser, folder / "a.html", viewport={"width": 1137, "height": 640})
        laptop.click("shows_code")
        phone = Visitor(browser, folder / "a.html", color_scheme="dark", **PHONE)
        save("web-page.png", [Image.open(BytesIO(each.page.screenshot())) for each in (laptop, phone)])
    for language, name in {"en": "search.gif", "zh": "search.zh.gif"}.items():
        mazeviz("export", "--lang", language, "--speed", 4, "-o", PICTURES / name)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", LANGUAGE="en")
    os.environ.setdefault("MAZEVIZ_HOME", str(ROOT / ".pytest_cache" / "runtime"))  # as the tests have it
    with TemporaryDirectory() as name:
        of_the_window(Path(name))
        of_the_exports(Path(name))
