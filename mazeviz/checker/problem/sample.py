"""Learn an Assignment from a problem's sample: each way to read its input under which its output is right."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import permutations, product
from typing import NamedTuple

from mazeviz.checker.problem.answers import Convention, amounts_in, without_labels
from mazeviz.checker.problem.assignment import Assignment, Limits, Mazes, is_bordered, with_symbols
from mazeviz.checker.problem.framing import Framing, framings
from mazeviz.checker.problem.layout import Layout, layout_of
from mazeviz.checker.problem.routes import Pairs, every_route
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.problem.truth import NO_PATH, grid_for, truth
from mazeviz.drawings.maze import KEYS, Maze, MazeError
from mazeviz.formats.grids.around import stated_in
from mazeviz.formats.grids.block import Block
from mazeviz.formats.grids.cells import interpret
from mazeviz.formats.grids.roles import clear_roles, named_roles
from mazeviz.formats.grids.unclear import likeliest
from mazeviz.formats.options import ENDS, Options, Role, Roles
from mazeviz.formats.text import PlainText
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup

_MOST_PERMUTED = 4  # symbols


class Sample(NamedTuple):
    """A problem's sample input and output."""

    given: str
    wanted: str  # the output
    options: Options  # the roles that the user has named
    no_path: str | None


class Counting(NamedTuple):
    """How a sample counts its coordinates."""

    first: int
    is_across_first: bool


def assignments(sample: Sample, rules: Setup) -> Iterator[Assignment]:
    """Give each way to read a sample under which its output is right, the likeliest first."""
    options = sample.options._replace(problem=rules.problem)
    for framing, texts in framings(sample.given):
        try:
            blocks = [PlainText(text).block(options) for text in texts]
            readings = list(product(_possible_roles(blocks, options), _possible_countings(blocks[0])))
        except MazeError:
            continue
        for roles, counting in readings:
            with suppress(MazeError):
                mazes, layout = _read(blocks, roles, counting, options)
                yield from _fitting(sample, rules, framing, mazes, layout)


def _possible_roles(blocks: list[Block], options: Options) -> Iterator[Roles]:
    """Give the reader's own roles, and then those roles shared out in other ways.

    Named ones stay as they are.
    """
    usual: Roles = {}
    named: Roles = {}
    for block in sorted(blocks, key=lambda block: len(block.symbols.counts)):
        usual |= likeliest(block.symbols, clear_roles(block, {}, options, []), options)
        named |= named_roles(block, options, [])
    yield usual
    free = [symbol for symbol in usual if symbol not in named and symbol not in set(blocks[0].letters)]
    roles = [usual[symbol] for symbol in free]
    if not options.asked.has_goal:
        needed: list[Role] = ["floor", "wall", *ENDS[: len(options.asked.ends)]]
        roles = [role for role in needed if role not in named.values()]
    for shared in dict.fromkeys(permutations(roles, len(free))) if len(free) <= _MOST_PERMUTED else ():
        if (other := usual | dict(zip(free, shared, strict=True))) != usual:
            yield other


def _written_ends(block: Block) -> dict[str, list[int]]:
    return stated_in(block.around, block.shape, block.form, Options(start=(0, 0), goal=(0, 0))).written


def _possible_countings(block: Block) -> list[Counting]:
    countings = [Counting(first, is_across_first) for is_across_first in (False, True) for first in (1, 0)]
    return countings if _written_ends(block) else countings[:1]


def _read(blocks: list[Block], roles: Roles, counting: Counting, options: Options) -> tuple[Mazes, Layout]:
    named = options._replace(roles=tuple((role, symbol) for symbol, role in roles.items()))
    mazes, layouts = [], []
    for block in blocks:
        ends = {}
        for end, (row, col) in _written_ends(block).items():
            row, col = (col, row) if counting.is_across_first else (row, col)
            ends[end] = row - counting.first, col - counting.first
        reading = interpret(block, named._replace(start=ends.get("start"), goal=ends.get("goal")))
        mazes.append(reading.maze)
        layouts.append(layout_of(reading))
    # Only an oblong shows whether the size gives the rows first.
    _, richest = max(
        zip(mazes, layouts, strict=True), key=lambda pair: (pair[0].rows != pair[0].cols, len(pair[1].roles))
    )
    written = {
        role: symbol
        for layout in (*layouts, richest)
        for role, symbol in layout.written.items()
        if role in layout.roles.values()
    }
    whole = replace(richest, roles=roles, written={**richest.written, **written})
    return tuple(mazes), replace(
        with_symbols(whole, options), counts_from=counting.first, is_across_first=counting.is_across_first
    )


def _fitting(
    sample: Sample, rules: Setup, framing: Framing, mazes: Mazes, layout: Layout
) -> Iterator[Assignment]:
    shown = {*layout.roles.values(), *(role for role, _ in sample.options.roles)}
    limits = replace(_limits(mazes, layout, rules), has_walls="wall" in shown)
    if not limits.has_free_ends:
        mazes = tuple(
            Maze(maze.walls, *limits.corners(maze.rows, maze.cols), marks=maze.marks) for maze in mazes
        )
    ends = [end for end in ENDS if end in shown or layout.states(end)]
    has_its_ends = ends == ["start"] if rules.problem.ends == "S" else len(ends) != 1
    is_far_fetched = any(_ends_in_a_wall(maze, rules.problem) for maze in mazes)
    has_a_grid = "floor" in shown and any(maze.walls.size > 2 for maze in mazes)
    if has_a_grid and has_its_ends and not is_far_fetched:
        for convention in _conventions(sample, rules, mazes):
            yield Assignment(rules, layout, limits, convention, framing, (mazes, sample.given))


def _ends_in_a_wall(maze: Maze, problem: Problem) -> bool:
    """Tell whether an end is on a wall. In a sample, that likely means that walls and floor were mixed up."""
    ends = {"S": maze.start, "G": maze.goal}
    return any(maze.walls[ends[end]] for end in problem.ends_in_walls)


def _limits(mazes: Mazes, layout: Layout, rules: Setup) -> Limits:
    """Return the limits that the sample suggests.

    Whatever all the sample's mazes have in common, the problem may have promised.
    """
    sizes = {(maze.rows, maze.cols) for maze in mazes}
    is_sized = "${rows}" in layout.head or layout.form == "literal"
    letters = {letter.lower() for maze in mazes for letter in maze.marks.values()}
    return Limits(
        least_side=2,
        size=None if is_sized or len(sizes) > 1 else min(sizes),
        is_square=all(rows == cols for rows, cols in sizes),
        has_a_border=all(map(is_bordered, mazes)),
        has_free_ends=layout.holds_ends or not rules.problem.has_goal,
        ends_may_meet=not rules.problem.has_goal,
        has_several_starts="s" in letters,
        has_several_goals="g" in letters,
        keys="".join(sorted(letters & set(KEYS))) or KEYS[0],
    )


def _conventions(sample: Sample, rules: Setup, mazes: Mazes) -> list[Convention]:
    truths = [truth(maze, rules) for maze in mazes]
    no_path, found = _words(sample, truths)
    # A sample with no path at all would fit almost any rules.
    if set(truths) == {NO_PATH} or (NO_PATH in truths and no_path is None):
        return []
    counts_moves = judged_problem(rules).counts_moves
    extras = (0, 1) if counts_moves else (0,)
    choices = []
    for route in every_route() if len(mazes) == 1 and rules.problem.has_goal and counts_moves else ():
        choices += [Convention(extra, no_path, route=route) for extra in extras]
        choices.append(Convention(int(isinstance(route, Pairs)), no_path, route=route, has_a_number=False))
    prints_a_route = truths[0] > 1 and truths[0] in amounts_in(sample.wanted)[1:]
    if not prints_a_route:
        choices += [Convention(extra, no_path) for extra in extras]

    def right(choices: list[Convention]) -> list[Convention]:
        return [choice for choice in choices if _is_right(choice, sample.wanted, mazes, truths, rules)]

    return right(choices) or right([Convention(0, no_path, found)] if found else [])


def _words(sample: Sample, truths: list[int]) -> tuple[str | None, str]:
    """Return what the sample prints where there is no path, and any word for where there is one."""
    lines = [line.strip() for line in without_labels(sample.wanted).split("\n") if line.strip()]
    no_path, found = sample.no_path, ""
    for answer, line in zip(truths, lines, strict=True) if len(lines) == len(truths) else ():
        is_a_word = not re.search(r"\d", line)
        if answer == NO_PATH and (line in ("-1", "0") or (is_a_word and line.upper() != "YES")):
            no_path = no_path or line
        elif answer != NO_PATH and is_a_word and line.upper() not in ("NO", (no_path or "").upper()):
            found = line
    return no_path, found


def _is_right(convention: Convention, wanted: str, mazes: Mazes, truths: list[int], rules: Setup) -> bool:
    """Tell whether a convention gives the sample's answers, with no number left over."""
    rest = convention.route.cut_from(wanted)[1] if convention.route else wanted
    if len(convention.answers_in(rest)) != len(mazes) * convention.has_a_number:
        return False
    answers, flaw = convention.printed(wanted, [grid_for(maze, rules) for maze in mazes])
    return not flaw and answers == tuple(map(convention.expected, truths))
