"""A maze on a worksheet."""

from pygame import FRect, Vector2

from mazeviz.drawings.maze import Cell
from mazeviz.exports.paper import BLACK, WHITE, Paper
from mazeviz.render.cells import MUD_DOTS
from mazeviz.render.layout import cut
from mazeviz.scene.parts import Board, Sheet

COORDINATES = 20  # the room for them, above the maze and beside it


class BoardOnPaper:
    """A maze that is being drawn on a page."""

    def __init__(self, paper: Paper, corner: Vector2, size: int, board: Board, sheet: Sheet) -> None:
        self._paper, self._corner, self._size, self._board = paper, corner, size, board
        self._walls_are_entered = sheet.walls_are_entered

    def draw(self) -> None:
        self._draw_grid()
        self._draw_search()
        self._draw_ends()

    def _rect(self, cell: Cell) -> FRect:
        return FRect(self._corner + self._size * Vector2(cell[1], cell[0]), (self._size, self._size))

    def _draw_grid(self) -> None:
        paper, maze, first = self._paper, self._board.maze, self._board.count_from
        for col in range(maze.cols):
            paper.text(
                str(col + first), cut(self._rect((-1, col)), "bottom", COORDINATES), 11, align="centre"
            )
        for row in range(maze.rows):
            paper.text(str(row + first), cut(self._rect((row, -1)), "right", COORDINATES), 11, align="centre")
            for col in range(maze.cols):
                rect = self._rect((row, col))
                paper.box(rect, is_filled=maze.walls[row, col])
                if maze.walls[row, col] and self._walls_are_entered:  # there is a number to write in it
                    paper.blank(rect.inflate(-0.3 * self._size, -0.3 * self._size))
                for across, down in MUD_DOTS if maze.mud[row, col] else ():
                    paper.disc((rect.x + across * rect.w, rect.y + down * rect.h), rect.w / 16)

    def _draw_search(self) -> None:
        paper, size, visited = self._paper, self._size, self._board.visited
        path = self._board.path.tolist()
        if len(path) > 1:
            paper.stroke([self._rect(cell).center for cell in path], 0.18 * size)
        if visited is None:
            return
        for cell, distance, parent, _ in zip(*(column.tolist() for column in visited), strict=True):
            rect = self._rect(cell)
            if cell in path:
                paper.disc(rect.center, 0.28 * size)
            elif parent != cell and tuple(cell) not in self._board.arrivals:
                self._draw_arrow(Vector2(rect.center), Vector2(self._rect(parent).center))
            number = rect.inflate(-size / 2, 0)
            paper.text(str(distance), number, 0.36 * size, "bold", "centre", WHITE if cell in path else BLACK)

    def _draw_arrow(self, cell: Vector2, parent: Vector2) -> None:
        tail, tip = cell.lerp(parent, 0.3), cell.lerp(parent, 0.7)
        barb = (cell - parent).normalize() * self._size / 7
        for points in ([tail, tip], [tip + barb.rotate(30), tip, tip + barb.rotate(-30)]):
            self._paper.stroke([(point.x, point.y) for point in points], 1.1)

    def _draw_ends(self) -> None:
        """Draw the start and the goal.

        S and G stand in a corner, which leaves room to write their distances.
        """
        for cell, letter in self._board.pins.items():
            corner = FRect(self._rect(cell).move(1, 1).topleft, (8 * len(letter), 9))
            self._paper.blank(corner)
            self._paper.text(letter, corner, 9, "bold", "centre")
