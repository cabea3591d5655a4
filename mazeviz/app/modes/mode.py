"""What every mode has."""

from typing import TYPE_CHECKING, Literal

from pygame import Rect

from mazeviz.app.search_view import SearchView
from mazeviz.app.widgets import Widget
from mazeviz.editor.workspace import Workspace
from mazeviz.maze.model import Cell
from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point

if TYPE_CHECKING:
    from mazeviz.app.app import App

# Moving in time; drawing on the maze; changing its size or its search.
Freedom = Literal["time", "edit", "setup"]


class Mode:
    search_count = 1
    forbids: tuple[Freedom, ...] = ()

    def __init__(self, app: "App", workspace: Workspace) -> None:
        self.app, self.workspace = app, workspace
        workspace.shown = self.search_count
        self.views = [SearchView(app, workspace.step(number), number) for number in range(self.search_count)]
        self.pointed: Cell | None = None

    def allows(self, freedom: Freedom) -> bool:
        return freedom not in self.forbids

    @property
    def step_number(self) -> int:
        return self.workspace.playback.position.step

    def widgets(self, p: Painter, area: Rect) -> list[Widget]:
        return self.fill(p, layout.panels(area, p.scale, self.search_count, self.app.preferences.presenting))

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        raise NotImplementedError

    def update(self) -> None:
        """Called once a frame, before drawing."""

    def key(self, name: str) -> bool:
        """A key that no control took. Returns whether the mode used it."""
        return False

    def point_at(self, point: Point | None) -> None:
        """A cell under the mouse is marked on every board and in every queue."""
        cells = (view.cell_at(point) for view in self.views) if point else ()
        self.pointed = next(filter(None, cells), None)
