"""The ways in which one may move on a grid."""

from itertools import permutations

from mazeviz.drawings.maze import MazeError

STRAIGHT = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}
DIAGONAL = {"DR": (1, 1), "DL": (1, -1), "UL": (-1, -1), "UR": (-1, 1)}
KNIGHT = {
    **{"RRD": (1, 2), "DDR": (2, 1), "DDL": (2, -1), "LLD": (1, -2)},
    **{"LLU": (-1, -2), "UUL": (-2, -1), "UUR": (-2, 1), "RRU": (-1, 2)},
}
DIRECTIONS = STRAIGHT | DIAGONAL | KNIGHT
ORDERS = ["".join(order) for order in permutations(STRAIGHT)]
MOVES = ("4", "8", "8-strict", "knight")


def checked_order(order: str) -> str:
    if not isinstance(order, str) or order.upper() not in ORDERS:
        raise MazeError("maze.bad_order", order=order)
    return order.upper()


def checked_moves(moves: str | int) -> str:
    if str(moves).lower() not in MOVES:
        raise MazeError("maze.bad_moves", moves=str(moves), choices=list(MOVES))
    return str(moves).lower()


def directions(order: str, moves: str) -> list[str]:
    """Return the directions in the order in which they are tried. Only the straight ones can change order."""
    if moves == "knight":
        return list(KNIGHT)
    return list(order) if moves == "4" else [*order, *DIAGONAL]
