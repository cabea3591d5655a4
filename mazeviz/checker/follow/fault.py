"""The first step of a program that no BFS could make."""

from dataclasses import dataclass

from mazeviz.drawings.maze import Cell
from mazeviz.words import Text, cell_name, shortened

_OTHER_MOVES = ("watch.wall", "watch.off_grid", "watch.detached", "watch.no_move")


@dataclass(frozen=True)
class Fault:
    """One step that no BFS could make: which it is, its cell, its line, and why."""

    step: int  # counted from 1
    cell: Cell | None  # None if the fault is that the program stopped
    reason: Text
    line: int | None
    waiting: Cell | None = None  # the cell that was passed over
    is_harmful: bool = False  # even in a program whose answers are right
    item: str = ""  # the program's own text for the cell, on a grid

    @property
    def title(self) -> Text:
        return Text("watch.fault", step=self.step) if self.cell else Text("watch.stopped", step=self.step - 1)

    @property
    def explanation(self) -> Text:
        """The reason, and the program's own name for the cell. Most programs count from 0."""
        if self.cell and self.item and self.item.replace(" ", "") != cell_name(self.cell):
            return Text(
                "watch.as_its_item", reason=self.reason, cell=self.cell, item=shortened(self.item, 32)
            )
        return self.reason

    @property
    def is_another_move(self) -> bool:
        """Whether a problem with other moves would allow this step."""
        return self.reason.key in _OTHER_MOVES


class FaultFound(Exception):
    """The exception that stops a Walk at the first fault."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault
