"""A View as the player gets it. Most parts go as they are; only those with arrays are converted."""

from functools import lru_cache

import numpy as np

from mazeviz.scene.parts import Board, Code, CodeLine, Queue, Scene, State, Timeline
from mazeviz.scene.spots import pages_of_states
from mazeviz.session.records.storage import Data
from mazeviz.session.session import Session
from mazeviz.session.sides import side_of
from mazeviz.session.view import Look
from mazeviz.style.palette import cell_facts, palette_indices
from mazeviz.words import columns_of

MOST_NUMBERED_CELLS = 10_000  # of all the boards together
_FEWEST_BOARDS, _MOST_BOARDS = 2, 64
_CHIPS_AT_EACH_END = 100
_MOST_PLOTTED = 200
_FACTS = ("colours", "distances", "downs", "rights", "arrows", "repeats")  # those of `cell_facts`


def plain_view(session: Session, listing: str) -> Data:
    """Return the Session's View, with every board that there is room for."""
    view = session.view([_look(session, side, listing) for side in range(session.mode.sides)])
    return view._asdict() | {
        "sides": tuple(side._replace(moment=None) for side in view.sides),  # type: ignore[arg-type]
        "scenes": tuple(map(_scene, view.scenes)),
        "in_use": sorted(view.in_use),
        "timeline": _timeline(view.timeline),
        "request": view.request and {"kind": type(view.request).__name__, **view.request._asdict()},
    }


def _look(session: Session, number: int, listing: str) -> Look:
    side = side_of(session, number)
    cells = side.shape[0] * side.shape[1] if side.shape else 1
    room = min(_MOST_BOARDS, max(_FEWEST_BOARDS, MOST_NUMBERED_CELLS // cells))
    pages, at = pages_of_states(side.states or (0,), side.focus, room)
    return Look(
        is_close=cells <= MOST_NUMBERED_CELLS,
        states=pages[at],
        listing=listing,
        chips_at_each_end=_CHIPS_AT_EACH_END,
    )


def _scene(scene: Scene) -> Data:
    return scene._asdict() | {
        "boards": tuple(map(_board, scene.boards)),
        "queue": _queue(scene.queue),
        "code": scene.code and plain_code(scene.code),
    }


def _board(board: Board) -> Data:
    """Convert a board. Each fact about its cells is a grid of numbers, and a row is patched as a whole."""
    facts = cell_facts(board).transpose(2, 0, 1) if board.visited else [palette_indices(board)]
    broken = np.argwhere(board.maze.walls & (board.states != State.WALL))
    return {
        **{name: tuple(grid.tolist()) for name, grid in zip(_FACTS, facts, strict=False)},
        "broken": broken.tolist(),
        "path": board.path.tolist(),
        "pins": list(board.pins.items()),
        "current": board.current,
        "tried": board.tried,
        "moves": board.moves,
        "count_from": board.count_from,
        "state": board.state,
        "title": board.title,
    }


def _queue(queue: Queue) -> Data:
    left_out = queue.length - len(queue.chips)
    return {
        "heading": queue.heading,
        "rule": queue.rule,
        "note": queue.note,
        "captions": queue.captions,
        "current": queue.current,
        "chips": () if queue.sides else queue.chips,
        "more": queue.more.format(f"{left_out:,}") if left_out else "",
        "is_hidden": queue.is_hidden,
        "sides": tuple(map(_queue, queue.sides)),
    }


def plain_code(code: Code) -> Data:
    return code._asdict() | {"widest": _most_letters(code.widest)}


@lru_cache(32)
def _most_letters(lines: tuple[CodeLine, ...]) -> int:
    texts = (line.text + line.fault + (line.value.text if line.value else "") for line in lines)
    return max(map(columns_of, texts), default=0)


def _timeline(timeline: Timeline) -> Data:
    plots = tuple(
        {
            "queue_lengths": lengths[:: len(lengths) // _MOST_PLOTTED + 1].tolist(),
            "path_steps": [path.start, path.stop],
        }
        for lengths, path in timeline.plots
    )
    return vars(timeline) | {"plots": plots}
