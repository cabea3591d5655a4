"""Nested lists and array literals from Python, C, Java or JSON. They are matched, never evaluated."""

import re

from mazeviz.maze.model import MAX_SIDE, MazeError, check_size
from mazeviz.maze.reader.block import Numbers, Row
from mazeviz.maze.reader.text.prose import STEP_BACK, labelled_numbers, loose_numbers
from mazeviz.maze.reader.text.rows import MAX_LINES, TextBlock, line_at, numbered_lines

_TOO_DEEP = re.compile(r"[\[{(](?:\s*+[\[{(]){7}")
_LINE_COMMENT = re.compile(
    r"""^((?:[^'"#/\n]++|"[^"\n]*+"|'[^'\n]*+'|#(?=[,\]]))*+)(?:#|//).*""", re.MULTILINE
)
_BLOCK_COMMENT = re.compile(r"/\*[^/]*\*/")
# Innermost brackets. Those that follow a name, as in maze[5][5], are no row.
_GROUP = re.compile(r"[\[{(](?<![\w\]].)([^\[\]{}()]++)[\]})]")
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_STRING_ROWS = re.compile(r"""(?:\s*+(?:"[^"\n]{2,}+"|'[^'\n]{2,}+')\s*+,?)++\s*+""")
_DECLARED = re.compile(r"\[(\d{1,9})\]\s*\[(\d{1,9})\]\s*=\s*$")
_BETWEEN_ROWS = re.compile(r"[\s,;]*+")
_BETWEEN_CELLS = re.compile(r",\s?|\s(?!.*,)")
_CLOSING = re.compile(r"[\s,;]*+[\]})]")

Run = list[re.Match[str]]  # bracketed rows, one after another


def literal_block(text: str) -> TextBlock | None:
    brackets = sum(map(text.count, "[{("))
    if not brackets:
        return None
    if deep := _TOO_DEEP.search(text):
        raise MazeError("read.too_deep", line=line_at(text, deep.start()))
    if brackets > MAX_LINES:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    code = _without_comments(text)
    runs = _runs(code)
    grids = (
        [run for run in runs if _is_nested(code, run)]
        or [run for run in runs if _holds_drawn_rows(run[0][1])]
        or [run for run in runs if _is_printed_rows(run)]
        or [run for run in runs if _flat_shape(code, run)]
    )
    if not grids:
        return None
    if len(grids) > 1:
        grids = [run for run in grids if not STEP_BACK.search(code, run[0].start(), run[-1].end())] or grids
    if len(grids) > 1:
        raise MazeError("read.two_mazes", line=line_at(code, grids[1][0].start()))
    run = grids[0]
    last_line = line_at(code, run[-1].end())
    if _is_nested(code, run) and not _CLOSING.match(code, run[-1].end()):
        raise MazeError("read.unclosed", line=last_line)

    block = _block_of(code, run)
    for numbers, around, first_line in [
        (block.around.before, code[: run[0].start()], 1),
        (block.around.after, code[run[-1].end() :], last_line),
    ]:
        for row in numbered_lines(around.rstrip("\n"), first_line):
            if values := loose_numbers(row.text):
                numbers.append(Numbers(row.line, values))
            else:
                block.around.prose[row.line] = block.around.prose.get(row.line, "") + row.text
        block.around.labelled |= labelled_numbers(" ".join(around.split(maxsplit=500)), first_line)
    if code != text:  # a comment may say which symbol is the wall, or where the start is
        lines = zip(*(each.split("\n", MAX_LINES) for each in (text, code)), strict=True)
        for line, (whole, kept) in enumerate(lines, 1):
            if whole != kept:
                block.around.prose[line] = f"{block.around.prose.get(line, '')} {whole.removeprefix(kept)}"
    return block


def _without_comments(text: str) -> str:
    if "#" not in text and "/" not in text:
        return text
    if text.count("\n") <= MAX_LINES:
        text = _LINE_COMMENT.sub(r"\1", text)
    return _BLOCK_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def _runs(code: str) -> list[Run]:
    runs: list[Run] = []
    for group in _GROUP.finditer(code):
        if runs and _BETWEEN_ROWS.fullmatch(code, runs[-1][-1].end(), group.start()):
            runs[-1].append(group)
        else:
            runs.append([group])
    return runs


def _is_nested(code: str, run: Run) -> bool:
    before = code[max(0, run[0].start() - 200) : run[0].start()].rstrip()
    return before.endswith(("[", "{")) or (before.endswith("(") and len(run) > 1)


def _holds_drawn_rows(content: str) -> bool:
    return bool(_STRING_ROWS.fullmatch(content))


def _is_printed_rows(run: Run) -> bool:
    """Lists printed one to a line. Two pairs are more likely a start and a goal."""
    return len(run) > 1 and run[0][0][0] != "(" and (len(run) > 2 or len(_cells(run[0][1])) > 2)


def _flat_shape(code: str, run: Run) -> tuple[int, int] | None:
    """The shape of a C array whose rows have no braces of their own: `int maze[2][2] = {0, 1, 0, 0}`."""
    declared = _DECLARED.search(code, max(0, run[0].start() - 200), run[0].start())
    if declared and len(run) == 1:
        rows, cols = int(declared[1]), int(declared[2])
        if run[0][1].rstrip().removesuffix(",").count(",") + 1 == rows * cols:
            return rows, cols
    return None


def _block_of(code: str, run: Run) -> TextBlock:
    if shape := _flat_shape(code, run):
        check_size(*shape)
        (height, width), cells, line = shape, run[0][1].split(","), line_at(code, run[0].start())
        texts = (",".join(cells[at * width : (at + 1) * width]) for at in range(height))
        block = TextBlock("literal", [Row(line, text) for text in texts], _cells, (", ", ",\n"))
        return _with_its_brackets(block, code, run)
    is_drawn = all(_holds_drawn_rows(group[1]) for group in run)
    pieces = run
    if is_drawn:
        if sum(group[1].count(quote) for group in run for quote in "'\"") > 2 * MAX_LINES:
            raise MazeError("read.too_many_lines", limit=MAX_SIDE)
        pieces = [string for group in run for string in _STRING.finditer(code, *group.span(1))]
    rows, line, position = [], 1, 0
    for piece in pieces:
        line += code.count("\n", position, piece.start())
        position = piece.start()
        rows.append(Row(line, piece[0][1:-1]))
    block = TextBlock("literal", rows, str if is_drawn else _cells, _punctuation(code, pieces, is_drawn))
    return _with_its_brackets(block, code, pieces)


def _punctuation(code: str, pieces: Run, is_drawn: bool) -> tuple[str, str]:
    """Each piece is a row in its brackets or quotes."""
    first = pieces[0]
    gap = _BETWEEN_CELLS.search(first[0][1:-1].strip())
    between_cells = "" if is_drawn else gap[0] if gap else ", "
    between_pieces = code[first.end() : pieces[1].start()] if len(pieces) > 1 else ", "
    return (between_cells, first[0][-1] + between_pieces + first[0][0])


def _with_its_brackets(block: TextBlock, code: str, pieces: Run) -> TextBlock:
    begin, end = pieces[0].start() + 1, pieces[-1].end() - 1
    block.around.head = numbered_lines(code[:begin])
    block.around.tail = numbered_lines(code[end:], line_at(code, end))
    return block


def _cells(content: str) -> list[str]:
    content = content.strip().removesuffix(",")
    cells = content.split("," if "," in content else None, MAX_SIDE)
    if len(cells) > MAX_SIDE:
        raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    return cells
