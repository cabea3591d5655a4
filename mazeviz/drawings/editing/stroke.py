"""What every stroke has, on a maze or on a graph."""

from typing import NamedTuple, Protocol

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import Place
from mazeviz.drawings.maze import Cell


class Pointer(NamedTuple):
    """Where the mouse or the finger is, in the drawing's own units."""

    at: Cell  # a cell of a maze, or a place on a graph's canvas
    on_node: Cell | None = None  # the place of the graph's node that is under it
    in_view: tuple[slice, slice] | None = None  # the rows and columns that can be seen


class Stroke(Protocol):
    """One drag of the mouse, from the press to the release."""

    @property
    def drawing(self) -> Drawing:
        """The drawing as it is so far."""

    @property
    def edge_under_way(self) -> tuple[Place, Place] | None:
        """The two ends of an edge that is being drawn."""

    def extend(self, pointer: Pointer) -> None: ...

    def finished(self) -> Drawing: ...
