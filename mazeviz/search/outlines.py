"""The lines of each search's listing, by name. They are the same in every language.

    start lines
    while:
        take lines
        for each direction:
            neighbour lines

With many starts, the start lines stand in a loop over those. To count islands, all the rest does too.

A line `if_NAME` is a test. Under it stands the line NAME, which leaves the loop or its present turn.
"""

from typing import NamedTuple, Self

from mazeviz.search.space import Starting


class Outline(NamedTuple):
    """The names of a listing's lines, for each part of the loop."""

    start: str = "start mark_start"
    take: str = "take if_goal"
    neighbour: str = "near if_outside if_blocked mark parent add"
    shares: tuple[str, ...] = ()  # the headings in assets/listings/ that it uses besides its own
    faulty: str = ""
    turn: str = ""  # before the take lines
    starts: Starting = "one"
    may_trace_back: bool = True

    @property
    def traces_back(self) -> bool:
        return self.may_trace_back and "parent" in self.neighbour.split()

    @property
    def marks_when_taken(self) -> bool:
        return not {"done", "mark_late"}.isdisjoint(self.take.split())

    def for_any_nodes(self) -> Self:
        """Return the outline for nodes that are no cells. It keeps parents, and returns the distance."""
        lines = self.without("near", "if_outside", "parent")
        return lines._replace(neighbour=lines.neighbour.replace("mark", "mark parent"), may_trace_back=False)

    def without(self, *names: str) -> Self:
        """Return the outline with these lines left out."""

        def kept(lines: str) -> str:
            return " ".join(name for name in lines.split() if name not in names)

        return self._replace(take=kept(self.take), neighbour=kept(self.neighbour))

    def with_tests(self, names: str) -> Self:
        """Return the outline with more lines just after the test that a neighbour is on the grid."""
        return self._replace(neighbour=self.neighbour.replace("if_outside", f"if_outside {names}"))


def line_under(test: str) -> str | None:
    return test.removeprefix("if_") if test.startswith("if_") else None
