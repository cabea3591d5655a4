"""The first step of a program that no BFS could make."""

from dataclasses import dataclass

from mazeviz.drawings.maze import Cell
from mazeviz.words import Text


@dataclass(frozen=True)
class Fault:
    """One faulty step: which it is, its cell, its line, and why no BFS could make it."""

    step: int  # counted from 1
    cell: Cell | None  # None if the fault is that the program stopped
    reason: Text
    line: int | None
    waiting: Cell | None = None  # the cell that was passed over

    @property
    def title(self) -> Text:
        return Text("watch.fault", step=self.step) if self.cell else Text("watch.stopped", step=self.step - 1)


class FaultFound(Exception):
    """The exception that stops a Walk at the first fault."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault
