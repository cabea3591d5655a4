"""Sliding tiles. A state has a character for each tile, row by row, and 0 for the gap."""

from mazeviz import Puzzle


def tiles(start: str, goal: str, width: int) -> Puzzle:
    def moves(board: str) -> dict[str, str]:
        """A move is named by the way the gap goes."""
        gap, after = board.index("0"), {}
        if gap % width < width - 1:
            after["right"] = slid(board, gap + 1)
        if gap + width < len(board):
            after["down"] = slid(board, gap + width)
        if gap % width > 0:
            after["left"] = slid(board, gap - 1)
        if gap >= width:
            after["up"] = slid(board, gap - width)
        return after

    def slides_left(board: str) -> int:
        places = ((at, goal.index(tile)) for at, tile in enumerate(board) if tile != "0")
        return sum(abs(at // width - home // width) + abs(at % width - home % width) for at, home in places)

    def picture(board: str) -> list[list[int | str]]:
        numbers: list[int | str] = [int(tile, 36) or "" for tile in board]
        return [numbers[first : first + width] for first in range(0, len(board), width)]

    return Puzzle(start=start, moves=moves, goal=goal, picture=picture, estimate=slides_left, reversible=True)


def slid(board: str, place: int) -> str:
    """Return the board after the tile at this place has slid into the gap."""
    tile = board[place]
    return board.replace("0", "_").replace(tile, "0").replace("_", tile)
