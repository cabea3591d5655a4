"""The parts of a Scene as JSON. Most stay the same from frame to frame, and are converted only once."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from mazeviz.drawings.maze import DOORS, KEYS, Cell
from mazeviz.scene.parts import (
    LAND,
    UNREACHED_TINT,
    WATER,
    AdjacencyRow,
    Board,
    Chip,
    Code,
    CodeLine,
    Diagram,
    Figure,
    Link,
    LinkKind,
    Queue,
    Spot,
    State,
    Tried,
)
from mazeviz.style.palette import MUDDY, cell_facts
from mazeviz.style.theme import TONES, colour_of_pin
from mazeviz.web_page.patches import Data
from mazeviz.words import columns_of

NodeAt = Callable[[Spot], int | None]
_TINTED = {UNREACHED_TINT: State.UNSEEN, LAND: State.UNSEEN, WATER: State.WALL}
_FACTS = 7  # about a cell: those of `cell_facts`, and whether it is a wall


def plain_board(board: Board) -> Data:
    """Turn a board into JSON.

    A cell is given by its number, row by row. Added to `first_node`, that is its node.
    """
    maze = board.maze

    def number(cell: Cell) -> int:
        return cell[0] * maze.cols + cell[1]

    facts = np.dstack([cell_facts(board), maze.walls])
    facts[*board.path[:-1].T, 2:4] = 0  # the path takes the place of these arrows
    return {
        "first_node": board.state * maze.walls.size,
        "count_from": board.count_from,
        "rows": [_row(row.tobytes()) for row in facts],
        "pins": [{"cell": number(cell), **_pin(letter)} for cell, letter in board.pins.items()],
        "path": list(map(number, board.path.tolist())),
        "moves": list(map(number, board.moves)),
        "current": board.current and number(board.current),
    }


@lru_cache(4096)
def _row(facts: bytes) -> list[Data]:
    return [_cell(*cell) for cell in np.frombuffer(facts, np.int64).reshape(-1, _FACTS).tolist()]


@lru_cache(4096)
def _cell(colour: int, distance: int, down: int, right: int, arrow: int, repeats: int, wall: int) -> Data:
    plain = colour % MUDDY
    state = _TINTED.get(plain, State(min(plain, State.DONE)))
    marks = {
        "arrow": (down or right) and {"down": down, "right": right, "is_arrival": arrow > 1},
        "repeats": repeats,
        "has_mud": colour >= MUDDY,
        "is_unreached": plain == UNREACHED_TINT,
        "is_broken": wall and state != State.WALL,
    }
    return {
        "state": state.name.lower(),
        "fill": f"cell{colour if plain == State.UNSEEN else plain}",
        "distance": str(distance) if arrow else "",
        **{name: mark for name, mark in marks.items() if mark},
    }


@lru_cache(512)
def _pin(letter: str) -> Data:
    kind = "door" if letter in DOORS else "key" if letter in KEYS else "end"
    return {"letter": letter, "fill": colour_of_pin(letter), "kind": kind}


def plain_tried(tried: Tried, node_at: NodeAt) -> Data:
    """Turn the neighbour that is being tried into JSON. It may be off the grid, and then it has no node."""
    return {
        "node": node_at(Spot(tried.cell, tried.state)),
        "row": int(tried.cell[0]),
        "col": int(tried.cell[1]),
        "tone": TONES.get(tried.verdict, "ink"),
        "label": tried.label,
    }


def plain_diagram(diagram: Diagram, node_at: NodeAt) -> Data:
    """Turn a diagram into JSON.

    A tree's dots are so many rows down, which stays true as it grows. A graph is all one row.
    """
    rows = round(0.5 / diagram.layers[0][1]) if diagram.layers else 1
    nodes = [node_at(dot.spot) for dot in diagram.dots]
    return {
        "is_a_tree": diagram.is_a_tree,
        "rows": rows,
        "layers": [label for label, _ in diagram.layers],
        "widest_layer": diagram.widest_layer,
        "dots": [
            _dot(node, round(dot.place[1] * rows, 3), diagram.is_a_tree, *dot[2:])
            for node, dot in zip(nodes, diagram.dots, strict=True)
        ],
        "across": [round(dot.place[0], 3) for dot in diagram.dots],
        "links": [_link(nodes[link.source], nodes[link.target], *link[2:]) for link in diagram.links],
        "note": diagram.note,
    }


@lru_cache(4096)
def _dot(
    node: int,
    down: float,
    in_a_tree: bool,
    label: str,
    state: State,
    tint: int,
    distance: str,
    pin: str,
    is_on_path: bool,
) -> Data:
    fill = "path" if is_on_path else f"cell{state + tint}"
    if in_a_tree and pin and state == State.DONE:
        fill = colour_of_pin(pin)
    return {
        "node": node,
        "down": down,
        "label": label,
        "state": state.name.lower(),
        "fill": fill,
        "distance": distance,
        "pin": _pin(pin) if pin else None,
    }


@lru_cache(4096)
def _link(source: int, target: int, kind: LinkKind, has_a_head: bool, weight: str) -> Data:
    return Link(source, target, kind, has_a_head, weight)._asdict()


@lru_cache(1024)
def plain_adjacency_row(row: AdjacencyRow) -> Data:
    return row._asdict() | {"entries": list(row.entries)}


def plain_queue(queue: Queue) -> Data:
    return {
        "heading": queue.heading,
        "rule": queue.rule,
        "note": queue.note,
        "captions": list(queue.captions),
        "current": queue.current and _chip(queue.current),
        "sides": []
        if queue.is_hidden
        else [_side(side, bool(queue.sides)) for side in queue.sides or [queue]],
    }


def _side(queue: Queue, is_one_of_two: bool) -> Data:
    left_out = queue.length - len(queue.chips)
    return {
        "name": queue.heading if is_one_of_two else "",
        "chips": list(map(_chip, queue.chips)),
        "just_joined": [at for at, chip in enumerate(queue.chips) if chip.just_joined],
        "more": queue.more.format(f"{left_out:,}") if left_out else "",
    }


@lru_cache(4096)
def _chip(chip: Chip) -> Data:
    return {"node": int(chip.node), "label": chip.label, "figures": chip.figures, "is_repeat": chip.is_repeat}


def plain_code(code: Code) -> Data:
    widest_values, most_letters = _widths(code.widest)
    return {
        "lines": [_code_line(line, widest_values.get(line.text, "")) for line in code.lines],
        "most_lines": code.most_lines,
        "most_letters": most_letters,
        "is_prose": code.is_prose,
        "warning": code.warning,
        "note": code.note,
    }


@lru_cache(32)
def _widths(widest: tuple[CodeLine, ...]) -> tuple[dict[str, str], int]:
    """Return the widest value beside each text, and the number of letters in the widest line."""
    values = [(line.text, line.value.text) for line in widest if line.value]
    lines = (line.text + line.fault + (line.value.text if line.value else "") for line in widest)
    return dict(sorted(values, key=lambda pair: columns_of(pair[1]))), max(map(columns_of, lines))


@lru_cache(4096)
def _code_line(line: CodeLine, widest_value: str) -> Data:
    return line._asdict() | {"value": line.value.text if line.value else "", "widest_value": widest_value}


def plain_figure(figure: Figure) -> Data:
    fill = "" if figure.state is None else f"cell{figure.state + figure.tint}"
    return {"label": figure.label, "amount": figure.amount, "fill": fill}
