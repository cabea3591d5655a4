"""Use a Session as a front end would: by commands, and by reading its View."""

from mazeviz import Puzzle
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.editor import Editor
from mazeviz.session.session import Session
from mazeviz.session.workspace import Workspace


class User:
    def __init__(self, drawing=None):
        is_own = isinstance(drawing, Puzzle)
        self.session = Session(
            Workspace(Editor(drawing, "test"), Setup().for_drawing(drawing)) if is_own else None
        )
        if drawing is not None and not is_own:
            self.session.open(drawing, "test")
        self._settle()

    def _settle(self):
        self.session.update()
        self.session.search()
        self.session.update()

    def do(self, *command):
        self.session.do(*command)
        self._settle()

    def press(self, *names):
        for name in names:
            control = self.session.view(looks=()).controls[name]
            assert control.is_enabled, name
            self.do(*control.command)

    def choose(self, menu, name):
        (item,) = (item for item in self.session.menu(menu) if getattr(item, "name", None) == name)
        self.do(*item.command)

    def draw(self, first, *others):
        self.do("press", first)
        for cell in others:
            self.do("drag", cell)
        self.do("release")

    @property
    def view(self):
        return self.session.view()

    @property
    def drawing(self):
        return self.session.workspace.drawing
