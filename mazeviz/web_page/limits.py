"""What is too large for a page. The light page holds a View of every step, so it grows quickly."""

from mazeviz.drawings.drawing import Drawing
from mazeviz.jobs import Job
from mazeviz.scene.spots import states_reached
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Step
from mazeviz.words import UserError

MOST_CELLS, MOST_EDGES, MOST_TAKEN = 2500, 500, 1000
MOST_LIVE_CELLS = 250_000


def run_within_limits(search: Search, most_taken: float = MOST_TAKEN) -> Job[None]:
    """Run a search, and refuse one that is too large to record.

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
    if search.trace.taken > most_taken and not (search.algorithm.runs_away or search.space.is_lazy):
        raise UserError("web.too_many_taken", count=search.trace.taken, limit=most_taken)


def check_for_a_live_page(drawing: Drawing) -> None:
    if drawing.extent.cells > MOST_LIVE_CELLS:
        raise UserError("web.too_large_to_draw", count=drawing.extent.cells, limit=MOST_LIVE_CELLS)
