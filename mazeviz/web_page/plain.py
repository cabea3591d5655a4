"""The parts of a Scene as JSON. Most stay the same from frame to frame, and are converted only once."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import numpy as np

from mazeviz.drawings.maze import DOORS, KEYS, Cell
from mazeviz.scene.parts import (
    LAND,
    UNREACHED_TINT,
    WATER,
    Board,
    Chip,
    Code,
    CodeLine,
    Diagram,
    Dot,
    Figure,
    GraphTable,
    Link,
    NodeRow,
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
    dots, nodes = diagram.dots, [node_at(dot.spot) for dot in diagram.dots]
    # A puzzle may show one state twice. Any other dot is named by its node, which keeps the patches small.
    names = [
        f"{dot.spot.cell}" if dot.picture and dot.spot.cell[0] else node
        for dot, node in zip(dots, nodes, strict=True)
    ]
    return {
        "is_a_tree": diagram.is_a_tree,
        "rows": diagram.rows,
        "layers": list(diagram.layers),
        "slots": diagram.slots,
        "picture_shape": round(diagram.picture_shape, 3),
        "dots": [
            _dot(
                name,
                node,
                round(dot.place[1] * diagram.rows, 3),
                diagram.is_a_tree,
                dot._replace(place=(0, 0)),
            )
            for name, node, dot in zip(names, nodes, dots, strict=True)
        ],
        "across": [round(dot.place[0], 3) for dot in dots],
        "links": [_link(names[link.source], names[link.target], *link[2:]) for link in diagram.links],
        "note": diagram.note,
    }


@lru_cache(4096)
def _dot(name: object, node: int, down: float, in_a_tree: bool, dot: Dot) -> Data:
    fill = "path" if dot.is_on_path else f"cell{dot.state + dot.tint}"
    if in_a_tree and dot.pin and dot.state == State.DONE:
        fill = colour_of_pin(dot.pin)
    return {
        "name": name,
        "node": node,
        "down": down,
        "label": dot.label,
        "state": dot.state.name.lower(),
        "fill": fill,
        "distance": dot.distance,
        "pin": _pin(dot.pin) if dot.pin else None,
        "picture": [
            [*(round(side, 3) for side in patch[:4]), patch.fill, patch.text] for patch in dot.picture
        ],
        "caption": dot.caption,
    }


@lru_cache(4096)
def _link(*parts: Any) -> Data:
    return Link(*parts)._asdict()


def plain_table(table: GraphTable) -> Data:
    return {"headings": list(table.headings), "rows": list(map(_table_row, table.rows))}


@lru_cache(1024)
def _table_row(row: NodeRow) -> Data:
    return row._asdict() | {"neighbours": list(row.neighbours), "cells": list(row.cells)}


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
