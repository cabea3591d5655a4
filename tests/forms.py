"""Draw a maze in the forms that courses use. None of this shares code with the reader or the Layout."""

import io
import random

import numpy as np
from PIL import Image, ImageDraw

from mazeviz import Maze

BLACK, WHITE, GREEN, RED = (0, 0, 0), (255, 255, 255), (0, 200, 0), (230, 0, 0)
BOXES = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"  # by the sum of 1 for up, 2 for down, 4 for left and 8 for right


def room_maze(rows, cols, seed, marked=False):
    """A wall border, a post at every corner of a room, and either two marks or two gaps."""
    dice, walls = random.Random(seed), np.ones((2 * rows + 1, 2 * cols + 1), bool)
    path, walls[1, 1] = [(1, 1)], False
    while path:
        row, col = path[-1]
        near = [(row + 2, col), (row - 2, col), (row, col + 2), (row, col - 2)]
        if near := [(r, c) for r, c in near if 0 < r < 2 * rows and 0 < c < 2 * cols and walls[r, c]]:
            r, c = dice.choice(near)
            walls[r, c] = walls[(row + r) // 2, (col + c) // 2] = False
            path.append((r, c))
        else:
            path.pop()
    if marked:
        return Maze(
            walls, *dice.sample([(r, c) for r in range(1, 2 * rows, 2) for c in range(1, 2 * cols, 2)], 2)
        )
    start, goal = (0, 2 * dice.randrange(cols) + 1), (2 * rows, 2 * dice.randrange(cols) + 1)
    walls[start] = walls[goal] = False
    return Maze(walls, start, goal)


def field(rows, cols, seed):
    """Scattered walls and no border. Each side has a wall on it, so that its extent can be seen."""
    dice = np.random.default_rng(seed)
    walls = dice.random((rows, cols)) < 0.3
    walls[0, 1] = walls[1, 0] = walls[-1, -2] = walls[-2, -1] = True
    free = [(row, col) for row, col in np.argwhere(~walls).tolist()]
    return Maze(walls, *(free[at] for at in dice.choice(len(free), 2, replace=False)))


def cells(maze, symbols=".#SG"):
    """With only two symbols, the ends are not marked."""
    grid = maze.walls.astype(int)
    if len(symbols) > 2:
        grid[maze.start], grid[maze.goal] = 2, 3
    return [[symbols[cell] for cell in row] for row in grid]


def joined(maze, symbols=".#SG", between=""):
    return "".join(between.join(row) + "\n" for row in cells(maze, symbols))


def line_art(maze, post="+", width=2, height=1, marks="  "):
    """With no post, in box characters."""
    framed, lines = np.pad(maze.walls, 1), []
    for row, symbols in enumerate(cells(maze, " #" + marks)):
        line = ""
        for col, symbol in enumerate(symbols):
            if symbol != "#":
                line += symbol.ljust(width if col % 2 else 1)
            elif row % 2 == col % 2 == 0:
                near = (
                    framed[row, col + 1],
                    framed[row + 2, col + 1],
                    framed[row + 1, col],
                    framed[row + 1, col + 2],
                )
                line += post or BOXES[int(np.dot(near, (1, 2, 4, 8)))]
            else:
                line += ("|" if post else "│") if row % 2 else ("-" if post else "─") * width
        lines += [line] + [line.translate(str.maketrans(marks, "  "))] * (row % 2 * (height - 1))
    return "\n".join(lines) + "\n"


def saved(image, kind="PNG", **how):
    image.save(data := io.BytesIO(), kind, **how)
    return data.getvalue()


def with_margin(image, margin, colour=WHITE):
    left, top, right, bottom = margin if isinstance(margin, tuple) else [margin] * 4
    paper = Image.new("RGB", (image.width + left + right, image.height + top + bottom), colour)
    paper.paste(image, (left, top))
    return paper


def picture(maze, even, odd=None, colours=(WHITE, BLACK)):
    """Even rows and columns are so many pixels thick, and odd ones so many."""
    pixels = np.array(cells(maze, colours), np.uint8)
    for axis in (0, 1):
        pixels = pixels.repeat(np.resize([even, odd or even], pixels.shape[axis]), axis)
    return Image.fromarray(pixels)


def tiled(maze, side, line, colour=(170, 170, 170), outlined=False):
    """Tiles between grid lines. Outlined ones each have their own, so the outermost are half as thick."""
    extra = 0 if outlined else line
    image = Image.new("RGB", (maze.cols * side + extra, maze.rows * side + extra), colour)
    pen, far = ImageDraw.Draw(image), side - 1 - line * outlined
    for row, colours in enumerate(cells(maze, (WHITE, BLACK, GREEN, RED))):
        for col, fill in enumerate(colours):
            pen.rectangle((col * side + line, row * side + line, col * side + far, row * side + far), fill)
    return image
