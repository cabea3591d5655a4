"""From a block of symbols to a maze."""

from mazeviz.drawings.maze import MAX_SIDE, Maze, MazeError
from mazeviz.formats.grids.around import recounted, stated_in
from mazeviz.formats.grids.block import Block, Medium
from mazeviz.formats.grids.ends import ends_and_letters, settle_ends
from mazeviz.formats.grids.roles import clear_roles
from mazeviz.formats.grids.symbols import listed, name_of
from mazeviz.formats.grids.unclear import refusal
from mazeviz.formats.options import Options, Role
from mazeviz.formats.reading import Attempt, Fit, Reading
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.words import Text

_AS_NARROW_AS_AN_EDGE = 3
_MOST_LINES_OF_A_TITLE = 4


def maze_attempt(medium: Medium, options: Options) -> Attempt:
    block = None
    if options.cell and not options.geometry:
        options = options._replace(geometry="enlarged" if options.cell > 1 else "cells")
    try:
        found = medium.block(options)
        if options.geometry not in (None, found.geometry) and not (options.cell and found.form == "picture"):
            geometry = medium.geometries.get(options.geometry, Text(f"geometry.{options.geometry}"))
            raise MazeError("read.not_drawn_so", geometry=geometry)
        if found.is_lost_in_words and len(found.around.prose) > _MOST_LINES_OF_A_TITLE:
            raise MazeError("read.no_maze")
        if _are_edges_with_words(found):
            raise MazeError("read.no_maze")
        block = found
        reading = interpret(block, options)
    except MazeError as fault:
        has_no_grid = fault.text.key == "read.no_maze" or (block and block.is_lost_in_words)
        return Attempt("maze", Fit.STRAINED if has_no_grid else Fit.POSSIBLE, fault, block)
    return Attempt("maze", _fit(block), reading, block)


def _are_edges_with_words(block: Block) -> bool:
    """Tell whether all the rows are narrow and have a remark, as in `1 2 road` or `A - B: 4 furlongs`."""
    remarks, (rows, cols) = block.around.remarks.values(), block.shape
    have_weights = all(any(map(str.isdigit, remark)) for remark in remarks)
    return len(remarks) == rows and cols <= (_AS_NARROW_AS_AN_EDGE if have_weights else 2)


def _fit(block: Block) -> Fit:
    """Return how well a block fits a maze. A narrow grid of numbers is less likely than a list of edges."""
    if block.is_lost_in_words:
        return Fit.STRAINED
    names = set(map(name_of, block.symbols.spellings))
    are_nodes = all(map(str.isdigit, names)) and not names <= {"0", "1"}
    width, fit = block.symbols.codes.shape[1], Fit.PLAIN
    if are_nodes and width <= _AS_NARROW_AS_AN_EDGE and block.form not in ("packed", "drawing"):
        fit = Fit.LIKELY if width == _AS_NARROW_AS_AN_EDGE else Fit.POSSIBLE
    return Fit(fit + 1) if block.around.before else fit  # its size agrees


def is_no_graph(attempt: Attempt, text: str, options: Options) -> bool:
    """Whether the formats of a graph need not be tried. Only a square can be a matrix."""
    if isinstance(attempt.outcome, MazeError) and attempt.outcome.text.key == "maze.too_large":
        lengths = list(map(len, text.split("\n", 5)[1:5]))
        if len(lengths) == 4 and MAX_SIDE < min(lengths) == max(lengths):  # rows, and too long for a matrix
            return True
    if not (attempt.is_convincing and attempt.block):
        return options.read_as == "maze"
    symbols = attempt.block.symbols
    is_large_and_no_matrix = symbols.codes.size > 10_000 and len(set(symbols.codes.diagonal())) > 1
    has_drawn_cells = attempt.block.form != "literal" and "#" in symbols.counts
    is_unlike_a_graph = has_drawn_cells or is_large_and_no_matrix or options.read_as == "maze"
    return is_unlike_a_graph or (options.expects_a_maze and attempt.fit >= Fit.PLAIN)


def interpret(block: Block, options: Options) -> Reading:
    stored_problem = PROBLEMS.get(dict(block.stored.settings).get("problem", ""))
    options = options._replace(problem=options.problem or stored_problem)
    notes, stated = list(block.notes), stated_in(block.around, block.shape, block.form, options)
    if block.geometry == "rooms":
        stated = stated._replace(ends={end: (2 * r + 1, 2 * c + 1) for end, (r, c) in stated.ends.items()})
    roles = clear_roles(block, stated.ends, options, notes)
    if len(roles) < len(block.symbols.counts):
        raise refusal(block, roles, options)
    options.check_ends_are_cells()

    def symbols_for(wanted: Role) -> list[str]:
        return [symbol for symbol, role in roles.items() if role == wanted]

    walls, mud = (block.symbols.where(symbols_for(role)) for role in ("wall", "mud"))
    stated = recounted(stated, walls, block.form)
    notes += stated.notes
    ends, letters = ends_and_letters(block, roles, stated.ends, options, notes)
    start, goal = settle_ends(walls, ends, options, block.form, notes)
    is_startless = (block.startless and options.start is None) or (options.asked.ends == "S" and not start)
    maze = Maze(walls, start or (0, 0), goal, mud, marks=letters, startless=is_startless)
    legend = _legend(block, symbols_for("wall"), options)
    return Reading(maze, block.form, legend, notes, block.stored, (block, roles, stated))


def _legend(block: Block, walls: list[str], options: Options) -> Text:
    if block.geometry == "rooms" and block.gaps:
        return Text("legend.lines")
    if not walls:
        return Text("legend.no_walls")
    return options.asked.text("legend.walls", symbols=listed(walls))
