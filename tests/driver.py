"""Drive the real window by posting events to it, on a clock of our own."""

import numpy as np
import pygame

from mazeviz.formats.examples import example
from mazeviz.problems.setup import Setup
from mazeviz.scene.spots import spot_of
from mazeviz.session.editor.editor import Editor
from mazeviz.session.workspace import Workspace
from mazeviz.window.app import App
from mazeviz.window.loop import Window, start_display
from mazeviz.window.widgets.progress import Progress

KEYS = {"Enter": "return", "Esc": "escape", "PageUp": "page up", "PageDown": "page down"}
MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL | pygame.KMOD_LGUI, "Shift": pygame.KMOD_LSHIFT}
MENUS = {  # where a control is, until it is in use
    "problem": "search:0 rules mud",
    "step_by": "line cell layer",
    "view": "zoom_in zoom_out fit pan follow",
    "maze": "undo redo",
}


def difference(first, second):
    """The rectangle around the pixels that differ, if any do."""
    unequal = (pygame.surfarray.pixels2d(first) ^ pygame.surfarray.pixels2d(second)) & 0xFFFFFF
    if not unequal.any():
        return None
    spots = np.argwhere(unequal)
    return pygame.Rect(spots.min(axis=0).tolist(), (np.ptp(spots, axis=0) + 1).tolist())


class Driver:
    def __init__(self, home, size=(1280, 720), maze=None, writing=None, with_code=True):
        self.writing = writing
        start_display()
        pygame.event.clear()
        self.app = App(Workspace(Editor(maze or example("first"), "first"), Setup()), home)
        self.window = Window(self.app, size)
        self.now = self.app.screen.now
        if with_code:
            self.app.session.workspace.show_code(True)
        self.tick()

    def close(self):
        self.app.close()
        self.window.window.destroy()

    def tick(self, seconds=1 / 60):
        self.now += seconds
        return self.window.frame(self.now)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.1)):
            self.tick(0.1)

    def settle(self):
        """Let searches and jobs run to their end."""
        self.tick()
        while self.app.busy and not self.playback.playing:
            self.tick()
        self.tick()

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))

    def key_down(self, name):
        *held, key = name.split("+") if len(name) > 1 else [name]
        code = pygame.key.key_code(KEYS.get(key, key.lower()))
        self.post(pygame.KEYDOWN, key=code, mod=sum(MODIFIERS[modifier] for modifier in held))
        return code

    def press(self, *names):
        for name in names:
            self.post(pygame.KEYUP, key=self.key_down(name), mod=0)
        self.tick()

    def move(self, point, button=0):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=tuple(button == n for n in (1, 2, 3)))

    def drag(self, *points, **how):
        self.post_drag(*points, **how)
        self.tick()

    def post_drag(self, *points, button=1, release=True):
        self.move(points[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=points[0], button=button)
        for point in points[1:]:
            self.move(point, button)
        if release:
            self.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=button)

    def wheel(self, point, turns):
        self.move(point)
        self.post(pygame.MOUSEWHEEL, x=0, y=turns)
        self.tick()

    def widget(self, name):
        found = [widget for widget in self.app.screen.active if widget.name == name]
        assert found, f"{name} is not among {self.names}"
        return found[-1]

    def click(self, *names):
        for name in names:
            if name == "explore" and name not in self.names and self.app.session.mode.name == name:
                continue
            if name not in self.names and not self.app.popups.overlay:
                if name == "tree" and self.app.session.workspace.picture == "states":
                    continue
                if name == "tree":
                    self.click("view")
                    name = "as_tree"
                self.click(*(menu for menu, inside in MENUS.items() if name in inside.split()))
            self.drag(self.widget(name).rect.center)

    def at(self, cell, side=0):
        return self.app.screen.boards[side].view.rect(cell).center

    def draw(self, *cells, side=0, **how):
        self.drag(*(self.at(cell, side) for cell in cells), **how)

    def post_drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def drop(self, path):
        self.post_drop(path)
        self.settle()

    def paste(self, text):
        pygame.scrap.put_text(text)
        self.press("Ctrl+V")
        self.settle()

    def resize(self, size):
        self.window.window.size = size
        self.post(pygame.WINDOWSIZECHANGED, x=size[0], y=size[1])
        self.tick()

    def open(self, maze):
        self.app.session.open(maze, "test")
        self.post(pygame.WINDOWEXPOSED)
        self.settle()

    @property
    def is_working(self):
        return isinstance(self.app.popups.overlay, Progress)

    @property
    def names(self):
        return [widget.name for widget in self.app.screen.active if widget.name]

    @property
    def maze(self):
        return self.app.session.workspace.drawing

    @property
    def playback(self):
        return self.app.session.workspace.playback

    @property
    def step(self):
        return self.app.session.workspace.step()

    @property
    def scene(self):
        return self.app.screen.boards[0].scene

    @property
    def text(self):
        """All that is written on the screen."""
        self.redraw()
        return str(self.writing)

    def redraw(self):
        """Note what is written on the screen. A diagram is on a picture of its own, and is left out."""
        screen, writing = self.app.screen, self.writing
        writing.items.clear()
        screen.draw()
        writing.items[:] = [item for item in writing.items if item.surface is screen.painter.surface]

    def in_the_diagram(self):
        """Draw a graph or a tree afresh, as it is kept as a picture. Return its texts and their faults."""
        board, painter = self.app.screen.boards[0], self.app.screen.painter
        self.writing.items.clear()
        board.area._look = board.area._glide = None
        board.draw(painter, False)
        return [item.text for item in self.writing.items], self.writing.faults(painter.surface)

    def pixel(self, point):
        return tuple(self.app.screen.painter.surface.get_at(point))[:3]

    def text_faults(self):
        self.redraw()
        return self.writing.faults(self.app.screen.painter.surface)

    def answer_rightly(self, quiz):
        node = quiz.expected
        if node is None:
            self.click("none")
        else:
            self.drag(self.place_of(spot_of(quiz.search, node)))

    def place_of(self, spot):
        """On its own board, or if that is not shown, on the first."""
        view = self.app.screen.boards[0]
        return (view.area.place_of(spot) or view.view.rect(spot.cell)).center
