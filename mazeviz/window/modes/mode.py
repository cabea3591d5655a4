"""What every mode has."""

from typing import Literal

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point
from mazeviz.session.workspace import Workspace
from mazeviz.window.board.search_view import SearchView
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Widget

# Moving in time; drawing on the maze; changing its size or its search.
Freedom = Literal["time", "edit", "setup"]


def views_of(workspace: Workspace, count: int, tools: Tools) -> list[SearchView]:
    workspace.shown, workspace.guest = count, None
    return [SearchView(workspace, side, tools) for side in range(count)]


class Mode:
    shows_our_searches = True

    def __init__(self, workspace: Workspace, views: list[SearchView]) -> None:
        self.workspace, self.views = workspace, views
        self.forbidden: set[Freedom] = set()

    def forbid(self, *freedoms: Freedom) -> None:
        self.forbidden.update(freedoms)
        for view in self.views:
            view.is_editable = self.allows("edit")

    def allows(self, freedom: Freedom) -> bool:
        return freedom not in self.forbidden

    @property
    def step_number(self) -> int:
        return self.workspace.playback.position.step

    @property
    def is_busy(self) -> bool:
        """Whether it needs a frame even with no input."""
        return False

    def left(self) -> None:
        """Another mode has taken its place."""

    def has_optional_code(self, presenting: bool) -> bool:
        """Whether the user chooses if listings are shown."""
        return False

    def widgets(self, p: Painter, area: Rect, presenting: bool, with_code: bool) -> list[Widget]:
        return self.fill(p, layout.panels(area, p.scale, len(self.views), presenting, code=with_code))

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        raise NotImplementedError

    def layout_state(self) -> object:
        """Whatever of its own moves or relabels its widgets."""
        return None

    def present(self) -> None:
        """Give each view its step."""
        raise NotImplementedError

    def update(self) -> None:
        """Called once a frame, before drawing."""

    def key(self, name: str) -> bool:
        """A key that no control took. Returns whether the mode used it."""
        return False

    def attend(self, mouse: Point | None, focus: str | None) -> None:
        """A cell under the mouse is marked on every board and in every queue."""
        spots = (view.spot_at(mouse) for view in self.views) if mouse else ()
        pointed = next(filter(None, spots), None)
        for view in self.views:
            view.attend(pointed, has_focus=view.name == focus)
