"""What is too large to send. A page holds every line of a search, so it grows quickly."""

from mazeviz.jobs import Job
from mazeviz.scene.spots import states_reached
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Step
from mazeviz.words import UserError

MOST_CELLS, MOST_EDGES, MOST_TAKEN = 2500, 500, 1000


def run_within_limits(search: Search) -> Job[None]:
    """Run a search, and refuse one that is too large for a page.

    A puzzle, or a search that runs away, is sampled instead.
    """
    _, cells, edges = search.drawing.extent
    if edges > MOST_EDGES:
        raise UserError("web.too_many_edges", count=edges, limit=MOST_EDGES)
    if cells > MOST_CELLS:
        raise UserError("web.too_many_cells", count=cells, limit=MOST_CELLS)
    for _ in search.in_slices():
        yield 0
    boards = len(states_reached(Step(search, END)))
    if boards * cells > MOST_CELLS:
        raise UserError("web.too_many_boards", boards=boards, count=boards * cells, limit=MOST_CELLS)
    if not (search.algorithm.runs_away or search.space.is_lazy):
        check_takes(search.trace.taken)


def check_takes(count: int) -> None:
    if count > MOST_TAKEN:
        raise UserError("web.too_many_taken", count=count, limit=MOST_TAKEN)
