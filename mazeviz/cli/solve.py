"""Print the length of the path through a maze."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from mazeviz.cli.options import Parser, add_reading_options, add_search_options, read_input, setup_from
from mazeviz.maze.write import drawing
from mazeviz.replay.frame import Moment, Position, frames
from mazeviz.replay.search import Search
from mazeviz.replay.trace import Trace
from mazeviz.words import cell_name

# Standard output is for judges and scripts, so it is the same in every language.
_QUALITY = {
    "both": "the shortest and the cheapest",
    "shortest": "the shortest, not the cheapest",
    "cheapest": "the cheapest, not the shortest",
    "neither": "neither the shortest nor the cheapest",
}


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="(default: standard input)")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--plain", action="store_true", help="only the number of moves, or -1")
    form.add_argument("--json", action="store_true", help="one JSON object")
    parser.add_argument("--show", action="store_true", help="add the maze with its path")
    parser.add_argument("--distances", action="store_true", help="add the table of distances")
    parser.add_argument("--trace", action="store_true", help="add each cell taken, and the queue after it")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    setup = setup_from(args)
    reading = read_input(args)
    search = Search(reading.maze, setup)
    trace = search.trace.finish()
    extras: dict[str, Callable[[], Iterable[str]]] = {
        "show": lambda: drawing(trace.maze, trace.grid.cells(trace.path)).splitlines(),
        "distances": lambda: _distance_lines(trace),
        "trace": lambda: _trace_lines(trace),
    }
    wanted = {name: lines for name, lines in extras.items() if getattr(args, name)}
    if args.json:
        notes = [note.spoken("en") for note in reading.notes]
        print(json.dumps(_facts(trace) | {"notes": notes} | {name: list(wanted[name]()) for name in wanted}))
        return 0
    print((-1 if trace.moves is None else trace.moves) if args.plain else _answer(search))
    for lines in wanted.values():
        for line in lines():
            print(line)
    return 0


def _answer(search: Search) -> str:
    trace = search.trace
    if trace.moves is None:
        return "No solution!"
    fewest = trace.search.promises == "moves" or (trace.search.promises == "cost" and not search.muddy)
    answer = f"The min step is: {trace.moves}" if fewest else f"The step count is: {trace.moves}"
    if search.muddy:
        answer += f"\nIts cost is: {trace.cost} ({_QUALITY[search.finish().quality]})"
    return answer


def _facts(trace: Trace) -> dict[str, object]:
    maze = trace.maze
    start, goal, *path = (
        [row + 1, col + 1] for row, col in (maze.start, maze.goal, *trace.grid.cells(trace.path))
    )
    return {
        "rows": maze.rows,
        "cols": maze.cols,
        "start": start,
        "goal": goal,
        "steps": trace.moves,
        "cost": trace.cost,
        "path": path,
        "taken": trace.taken,
    }


def _distance_lines(trace: Trace) -> Iterator[str]:
    """The distance of every cell that joined the queue; for a search that weighs mud, its cost."""
    end, record = Moment(trace, Position(trace.taken)), trace.record
    visited = np.flatnonzero(record.first_entry < end.added).astype(np.int32)
    table = np.full(trace.grid.size, -1, np.int32)
    table[visited] = record.dist.values[end.entries_on_board(visited)]
    width = len(str(max(0, table.max())))
    for dists, walls in zip(end.on_board(table).tolist(), trace.maze.walls.tolist(), strict=True):
        cells = ("#" if wall else "-" if dist < 0 else dist for dist, wall in zip(dists, walls, strict=True))
        yield " ".join(f"{cell:>{width}}" for cell in cells)


def _trace_lines(trace: Trace) -> Iterator[str]:
    container = trace.search.container
    for count, frame in enumerate(frames(trace)):
        if frame.current is not None:
            waiting = " ".join(map(cell_name, frame.queue)) or "empty"
            yield f"{count}. take {cell_name(frame.current)}; {container}: {waiting}"
