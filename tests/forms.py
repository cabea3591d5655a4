"""Draw a maze in the forms that courses use. None of this shares code with the reader or the Layout."""

import io
import json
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
                line += symbol.center(width if col % 2 else 1)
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


def sized(maze):
    return f"{maze.rows} {maze.cols}\n"


def ends(maze, first=1, template="{} {} {} {}\n"):
    return template.format(*(at + first for at in (*maze.start, *maze.goal)))


def ruled(rows, posts="+++", bar="|", dash="-"):
    rule = posts[0] + posts[1].join([dash * 3] * len(rows[0])) + posts[2] + "\n"
    return rule + "".join(bar + "".join(f" {cell} {bar}" for cell in row) + "\n" + rule for row in rows)


def markdown(rows):
    lines = ["|" + "".join(cell.center(3) + "|" for cell in row) + "\n" for row in rows]
    return "".join([lines[0], "|---" * len(rows[0]) + "|\n", *lines[1:]])


def numbered(rows, first=0):
    headings = ["", *(str(first + col) for col in range(len(rows[0])))]
    return [headings, *([str(number), *row] for number, row in enumerate(rows, first))]


def separated(rows, between):
    return "".join(between.join(row) + "\n" for row in rows)


def c_array(maze):
    rows = ",\n".join("  {" + ", ".join(row) + "}" for row in cells(maze, "01"))
    return f"int maze[{maze.rows}][{maze.cols}] = {{\n{rows}\n}};\n"


def underscored(maze):
    walls, lines = np.vstack([np.zeros(maze.cols, bool), maze.walls]), []
    for beside, below in zip(walls[::2], walls[1::2], strict=True):
        lines.append(
            "".join(" _"[int(below[col])] if col % 2 else " |"[int(beside[col])] for col in range(maze.cols))
        )
    return "\n".join(lines) + "\n"


# Each draws any maze. Those in UNMARKED leave out its ends.
TEXTS = {
    "packed": joined,
    "sized": lambda maze: sized(maze) + joined(maze, ".#SE"),
    "columns first": lambda maze: f"{maze.cols} {maze.rows}\n" + joined(maze),
    "titled": lambda maze: "The price is $5 for this maze\n" + joined(maze),
    "spaced": lambda maze: sized(maze) + joined(maze, "0123", " "),
    "commas": lambda maze: joined(maze, "01SG", ","),
    "tabs": lambda maze: joined(maze, ".XSG", "\t"),
    "spaces for floor": lambda maze: sized(maze) + joined(maze, " #AB"),
    "ends below": lambda maze: sized(maze) + joined(maze, ".#") + ends(maze),
    "ends above": lambda maze: sized(maze) + ends(maze, 1, "{} {}\n{} {}\n") + joined(maze, "01"),
    "labelled ends": lambda maze: joined(maze, ".#") + ends(maze, 1, "start: ({}, {})\ngoal: ({}, {})\n"),
    "judge 01": lambda maze: sized(maze) + joined(maze, "01", " "),
    "judge 12": lambda maze: sized(maze) + joined(maze, "12", " ") + ends(maze),
    "map": lambda maze: f"type octile\nheight {maze.rows}\nwidth {maze.cols}\nmap\n" + joined(maze, ".@"),
    "list": lambda maze: f"grid = {maze.walls.astype(int).tolist()}\n",
    "list of letters": lambda maze: f"{cells(maze)}\n",
    "list of strings": lambda maze: json.dumps(joined(maze).split(), indent=2) + "\n",
    "array": c_array,
    "doubled": lambda maze: joined(maze, ["  ", "██", "SS", "GG"]),
    "ruled": lambda maze: ruled(cells(maze)),
    "ruled with blanks": lambda maze: ruled(cells(maze, " #SG")),
    "boxed": lambda maze: ruled(cells(maze), "├┼┤", "│", "─"),
    "markdown": lambda maze: markdown(cells(maze)),
    "numbered markdown": lambda maze: markdown(numbered(cells(maze), 1)),
    "data frame": lambda maze: separated(numbered(cells(maze, "01SG")), ","),
    "numbered with tabs": lambda maze: separated(numbered(cells(maze), 1), "\t"),
    "own symbols": lambda maze: sized(maze) + joined(maze, ".#@*"),
}
UNMARKED = {"judge 01", "map", "list", "array"}

# Each draws a maze of rooms.
ROOMS = {
    "plus": line_art,
    "wide and high": lambda maze: line_art(maze, width=3, height=2),
    "underscores": underscored,
    "narrow": lambda maze: line_art(maze, width=1),
    "box": lambda maze: line_art(maze, post="", width=3),
    "sized": lambda maze: f"{maze.rows // 2} {maze.cols // 2}\n" + line_art(maze),
}
