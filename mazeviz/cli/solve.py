"""Print the length of the path through a maze."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

import numpy as np

from mazeviz.cli.notes import note
from mazeviz.cli.options import Parser, add_reading_options, add_search_options, read_input, setup_from
from mazeviz.maze.write import drawing
from mazeviz.replay.search import Search
from mazeviz.replay.step import Position, Step
from mazeviz.words import Text, UserError, count_from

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
    search = Search(reading.maze, setup).run()
    if search.recorder.failure:
        if args.trace and not args.json:
            print(*_trace_lines(search), sep="\n")
        raise search.recorder.failure
    if search.recorder.capped:
        raise UserError("cli.ran_away", cap=search.cap)
    doubts = _doubts(search)
    for doubt in doubts:
        note(doubt)
    extras = {name: lines(search) for name, lines in _EXTRAS.items() if getattr(args, name)}
    if args.json:
        notes = [text.spoken("en") for text in (*reading.notes, *doubts)]
        lists = {name: list(lines) for name, lines in extras.items()}
        print(json.dumps(_facts(search) | {"notes": notes} | lists))
        return 0
    moves = search.trace.moves
    print((-1 if moves is None else moves) if args.plain else _answer(search))
    for line in chain(*extras.values()):
        print(line)
    return 0


def _doubts(search: Search) -> list[Text]:
    """A number alone would be taken for the best, so say when an edited search misses what it promises."""
    measure = search.algorithm.promises or "moves"
    found = search.trace.amount(measure)
    if found is not None and not search.algorithm.promises:
        return []
    least = search.finish().least[measure].amount
    if found == least:
        return []
    return [Text("cli.missed" if found is None else "cli.not_the_least", found=found, least=least)]


def _answer(search: Search) -> str:
    moves, promise = search.trace.moves, search.algorithm.promises
    if moves is None:
        return "No solution!" if search.finish().least["moves"].amount is None else "No path found"
    promises_fewest = promise == "moves" or (promise == "cost" and not search.muddy)
    is_fewest = promises_fewest and moves == search.finish().least["moves"].amount
    answer = f"The min step is: {moves}" if is_fewest else f"The step count is: {moves}"
    if search.muddy:
        answer += f"\nIts cost is: {search.trace.cost} ({_QUALITY[search.finish().quality]})"
    return answer


def _facts(search: Search) -> dict[str, object]:
    maze, trace = search.maze, search.trace
    cells = [maze.start, maze.goal, *search.space.cells(trace.path)]
    start, goal, *path = ([row + count_from(), col + count_from()] for row, col in cells)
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


def _drawing_lines(search: Search) -> list[str]:
    return drawing(search.maze, search.space.cells(search.trace.path)).splitlines()


def _distance_lines(search: Search) -> Iterator[str]:
    """The distance of every cell that joined the queue; for a search that weighs mud, its cost."""
    end = Step(search, Position(search.trace.taken))
    visited = np.flatnonzero(end.is_visited(slice(None))).astype(np.int32)
    distances, _ = end.distances_and_parents(visited)
    table = np.where(search.maze.walls, "#", "-").astype(object)
    table.flat[visited] = distances.tolist()
    width = len(str(distances.max(initial=0)))
    for row in table.tolist():
        yield " ".join(f"{cell:>{width}}" for cell in row)


def _trace_lines(search: Search) -> Iterator[str]:
    label = search.space.label
    for number in range(1, search.trace.taken + 1):
        step = Step(search, Position(number))
        taken = label(search.trace.takes[number - 1].node)
        container = "queue" if step.container == "unknown" else step.container
        waiting = " ".join(map(label, step.waiting_nodes.tolist())) or "empty"
        yield f"{number}. take {taken}; {container}: {waiting}"


_EXTRAS: dict[str, Callable[[Search], Iterable[str]]] = {
    "show": _drawing_lines,
    "distances": _distance_lines,
    "trace": _trace_lines,
}
