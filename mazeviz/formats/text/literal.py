"""A maze as nested lists or arrays from Python, C, Java or JSON. They are matched, never evaluated."""

import re

from mazeviz.drawings.maze import MAX_SIDE, MazeError, check_size
from mazeviz.formats.grids.block import Around, Block, Numbers, Row
from mazeviz.formats.text.prose import STEP_BACK, labelled_numbers, loose_numbers
from mazeviz.formats.text.rows import MAX_LINES, block_of, line_at, numbered_lines

_TOO_DEEP = re.compile(r"[\[{(](?:\s*+[\[{(]){7}")
_COMMENT = re.compile(r"""("[^"\n]*+"|'[^'\n]*+'|#(?=[,\]]))|(?:#|//).*|/\*[^/]*\*/""")
# Innermost brackets. Those that follow a name, as in maze[5][5], are no row.
_GROUP = re.compile(r"[\[{(](?<![\w\]].)([^\[\]{}()]++)[\]})]")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_STRING_ROWS = re.compile(r"""(?:\s*+(?:"[^"\n]{2,}+"|'[^'\n]{2,}+')\s*+,?)++\s*+""")
_DECLARED = re.compile(r"\[(\d{1,9})\]\s*\[(\d{1,9})\]\s*=\s*$")
_TYPE_OF_A_ROW = re.compile(r"\b(?:new )?[A-Za-z][\w:<>]*+(?:\[\])?(?= ?\{[\d, ]++\})")
_BETWEEN_ROWS = re.compile(r"[\s,;]*+")

Run = list[re.Match[str]]  # bracketed rows, one after another


def literal_block(text: str) -> Block | None:
    brackets = sum(map(text.count, "[{("))
    if not brackets:
        return None
    if deep := _TOO_DEEP.search(text):
        raise MazeError("read.too_deep", line=line_at(text, deep.start()))
    if brackets > MAX_LINES or text.count("\n") > MAX_SIDE**2 // 3:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    has_comments = re.search(r"""/[/*]|#(?!['",\]])""", text)
    code = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text) if has_comments else text
    if "{" in code:  # spaces keep the place of all else
        code = _TYPE_OF_A_ROW.sub(lambda found: " " * len(found[0]), code.replace("\\\n", " \n"))
    if not (run := _the_grid(code)):
        return None
    block, pieces = _block_of(code, run)
    around, begin, end = block.around, pieces[0].start() + 1, pieces[-1].end() - 1
    around.head, around.tail = numbered_lines(code[:begin]), numbered_lines(code[end:], line_at(code, end))
    sides = (
        (around.before, code[: run[0].start()], 1),
        (around.after, code[run[-1].end() :], line_at(code, end)),
    )
    for numbers, side, first_line in sides:
        for line, content in numbered_lines(side.rstrip("\n"), first_line):
            if values := loose_numbers(content):
                numbers.append(Numbers(line, values))
            else:
                around.prose[line] = around.prose.get(line, "") + content
        around.labelled |= labelled_numbers(" ".join(side.split(maxsplit=500)), first_line)
    # A comment may say which symbol is the wall, or where the start is.
    for line, (whole, kept) in enumerate(zip(text.split("\n"), code.split("\n"), strict=True), 1):
        if whole != kept:
            around.prose[line] = f"{around.prose.get(line, '')} {whole.removeprefix(kept)}"
            ends = labelled_numbers(whole.removeprefix(kept), line)
            if ends.keys() == {"start", "goal"} and ends.keys().isdisjoint(around.labelled):
                around.labelled |= ends
    return block


def _the_grid(code: str) -> Run | None:
    """Find the grid.

    It is nested rows, or else rows as strings, lists printed one to a line, or a flat C array.
    """
    runs: list[Run] = []
    for group in _GROUP.finditer(code):
        if runs and _BETWEEN_ROWS.fullmatch(code, runs[-1][-1].end(), group.start()):
            runs[-1].append(group)
        else:
            runs.append([group])
    nested = [
        run for run in runs if re.search(r"[\[{]\s*$" if len(run) == 1 else r"[\[{(]\s*$", _before(code, run))
    ]
    grids = (
        nested
        or [run for run in runs if _STRING_ROWS.fullmatch(run[0][1])]
        # Two pairs are more likely a start and a goal.
        or [run for run in runs if run[0][0][0] != "(" and len(run) > 1 + (len(_cells(run[0][1])) <= 2)]
        or [run for run in runs if _flat_shape(code, run)]
    )
    if len(grids) > 1:
        grids = [run for run in grids if not _is_of_pairs(code, run)] or grids
    elif grids and not nested:  # rows that words have cut off from the others are still rows
        grids += [
            run
            for run in runs
            if run is not grids[0] and run[0][1].count(",") == grids[0][0][1].count(",") > 1
        ]
    if len(grids) > 1:
        raise MazeError("read.two_mazes", line=line_at(code, grids[1][0].start()))
    if nested and not re.match(r"[\s,;]*+[\]})]", code[grids[0][-1].end() :]):
        raise MazeError("read.unclosed", line=line_at(code, grids[0][-1].end()))
    return grids[0] if grids else None


def _before(code: str, run: Run) -> str:
    return code[max(0, run[0].start() - 200) : run[0].start()]


def _is_of_pairs(code: str, run: Run) -> bool:
    """Tell whether a run is only pairs.

    Beside the maze, a program may have a table of moves, or a queue such as `[(start, 0)]`.
    """
    return len(run) == 1 or STEP_BACK.search(code, run[0].start(), run[-1].end()) is not None


def _flat_shape(code: str, run: Run) -> tuple[int, int] | None:
    """Return the shape of a C array whose rows have no braces, such as `int maze[2][2] = {0, 1, 0, 0}`."""
    declared = _DECLARED.search(_before(code, run))
    rows, cols = map(int, declared.groups()) if declared and len(run) == 1 else (0, 0)
    return (rows, cols) if run[0][1].rstrip().removesuffix(",").count(",") + 1 == rows * cols else None


def _block_of(code: str, run: Run) -> tuple[Block, Run]:
    """Return the block of a literal, with its pieces. Each piece is a row in its brackets or quotes."""
    line, position = line_at(code, run[0].start()), run[0].start()
    if shape := _flat_shape(code, run):
        check_size(*shape)
        cells, width = run[0][1].split(","), shape[1]
        rows = [Row(line, ",".join(cells[at : at + width])) for at in range(0, shape[0] * width, width)]
        block = block_of("literal", rows, Around(), _cells)
        block.gaps = ", ", ",\n"
        return block, run
    is_drawn, rows = all(_STRING_ROWS.fullmatch(group[1]) for group in run), []
    pieces = (
        [string for group in run for string in _STRING.finditer(code, *group.span(1))] if is_drawn else run
    )
    for piece in pieces:
        line, position = line + code.count("\n", position, piece.start()), piece.start()
        rows.append(Row(line, piece[0][1:-1]))
    block, first = block_of("literal", rows, Around(), str if is_drawn else _cells), pieces[0]
    gap = re.search(r",\s?|\s(?!.*,)", rows[0].text.strip())
    between = code[first.end() : pieces[1].start()] if len(pieces) > 1 else ", "
    block.gaps = "" if is_drawn else gap[0] if gap else ", ", first[0][-1] + between + first[0][0]
    return block, pieces


def _cells(content: str) -> list[str]:
    content = content.strip().removesuffix(",")
    return content.split("," if "," in content else None)
