"""Tell words from maze. Titles, prompts and comments are set aside, and what they say of the maze is kept."""

import re
from collections.abc import Callable
from functools import partial
from itertools import count

from mazeviz.drawings.maze import MAX_SIDE, MazeError
from mazeviz.formats.grids.block import Around, Numbers
from mazeviz.formats.grids.symbols import FLOORS, WALLS
from mazeviz.formats.options import Role
from mazeviz.formats.text.rows import MAX_LINES

IsWordy = Callable[[str], bool]

_LONGEST_PROSE = 2000
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_UP_TO_PROSE = re.compile(r"[ \t\n0-9#.,;@%*█■-]*+.")
_NEVER_MAZE = re.compile(r"""^\s*(```|\"\"\"|'''|//|/\*|={3,}\s*$)|:[\s,;]*$|\ufffd|\w\s*=""")
_ONLY_BRACKETS = re.compile(r"\s*(?:[\[{]|[\]})]+[,;]?)\s*")  # what is left of a program
_USUAL = WALLS | FLOORS | set("SG123456789~ ,;\t|")
_TOKEN = re.compile(r"[^\s,;]+")
_OPENS_A_REMARK = re.compile(r"(?:=|:|<-|->|(?:a )?\(?[a-z]{2}[^\sA-Z,;]*)(?![^\s,;])")
_LAST_SYMBOL = re.compile(r"(.*?)([\s,;]*)(?<![^\s,;])\(?\S")
_NUMBER_LINE = re.compile(r"""[\s,;\[("]*((?:-?(?:0|[1-9]\d{0,11})(?!\d)[\s,;\[\]()"]*){1,6})""")
_SIZE_LINE = re.compile(r"\s*([1-9]\d{0,11} ?[x×] ?[1-9]\d{0,11})")
ANSWER = re.compile(r"(?:output|answer|输出|答案).*\s*(\n *-?\d{1,7})\s*\Z", re.IGNORECASE)

_GAP = r"""(?:[ _](?:point|position|pos|cell|at|is))?[ \t"'`*:=,;(\[{]{0,8}"""
_ONE = r"(\d{1,12})(?![\d.]|[ \t,;]{0,4}\d)"
_PAIR = r"(-?\d{1,12})[ \t,;×x]{1,4}(-?\d{1,12})(?![ \t,;]{0,4}\d)"
_START, _GOAL = (
    "start|source|src|begin|entrance|起点|入口",
    "goal|end|destination|dest|dst|target|finish|exit|终点|出口",
)
LABELS = {
    name: re.compile(rf"(?<![a-z])(?:{words}){_GAP}{numbers}", re.IGNORECASE)
    for name, words, numbers in [
        ("start", _START, _PAIR),
        ("goal", _GOAL, _PAIR),
        ("size", "size|大小", _PAIR),
        ("rows", "height|rows", _ONE),
        ("cols", "width|cols|columns", _ONE),
    ]
}
MEANINGS: dict[Role, str] = {
    "wall": "wall|block|blocked|obstacle|barrier|water|sea|ocean|墙|海|障碍物?",
    "floor": "floor|open|free|path|empty|passage|walkable|land|通?路|空地|通道",
    "start": _START,
    "goal": _GOAL,
    "mud": "mud|swamp|泥地",
}
_IS = r"[=:]|->| - |\bis|\bare|\bfor|means|represents?|denotes?|表示|代表|为|是"
_MEANS = rf"""['"]?\s*(?:{_IS})\s*(?:an? |the )?"""
_LEGEND = rf"""(?<![A-Za-z\d.\]-])(-1|[^\s'"])s?{_MEANS}(?i:{{}})s?(?![A-Za-z_\[(]|\.\w|[ :=(]*\d)"""
_WALL_IS = re.compile(r"""\b(?i:wall|obstacle)\s*[=:]\s*['"]?([^\s'"])(?![\w.])""")
# Words or a pair that suggest a start or goal, as in `sx, sy = 0, 4`. Whether x is the row, they do not say.
_LIKE_AN_END = re.compile(
    r"(?:\b(?:start|begin|goal|end|target|dest|exit)|起点|终点|\b[setgf]_?[xyrcij]\b|\b[xyrc][12]\b)\D{0,40}\d"
    r"|(?<!\w)\(\s*\d+\s*,\s*\d+\s*\)",
    re.IGNORECASE,
)
_NO_PLACE = re.compile(r"[-+] ?1\b|\w\[[^=]*\]")  # as in `rows - 1` and `seen[start[0]]`
STEP_BACK = re.compile(r"[\s,(\[{]-1\b")  # it marks a table of moves


def set_prose_aside(text: str, named: str, letters: str = "") -> tuple[str, Around]:
    """Return the text with its words blanked.

    The `named` symbols make no word, nor do these `letters` alone.
    """
    is_wordy, around = partial(is_prose, named=named, letters=letters), Around()
    # Only lines with an unusual character are visited: a judge's input may have a million lines.
    done, line, visited = 0, 1, count()
    while suspect := _UP_TO_PROSE.match(text, done):
        begin = text.rfind("\n", 0, suspect.end()) + 1
        end = text.find("\n", begin) % (len(text) + 1)
        line += text.count("\n", done, begin)
        if end - begin <= _LONGEST_PROSE and is_wordy(text[begin:end]):
            around.prose[line] = text[begin:end]
        done = end
        if next(visited) > MAX_LINES:
            raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    lines = text.split("\n", max(around.prose, default=0))
    lines = ["" if line in around.prose else content for line, content in enumerate(lines, 1)]
    plain = "\n".join(lines)[: 2**16].split("\n")
    widest = max(plain, key=lambda row: len(row.rstrip(" \t,;")))
    width, symbols = len(widest.rstrip(" \t,;")), _USUAL.union(*plain)
    for line, content in list(around.prose.items()):
        around.labelled |= (labelled := labelled_numbers(content, line))
        cells = _cells_beside_words(content, width, symbols, is_wordy)
        if not cells and _has_a_word_for_a_cell(content, widest, symbols):
            cells = content
        is_a_whole_row = len(cells) == width and content.startswith(cells) and content != cells
        is_a_blank_row = content[:width].isspace()
        if (cells and (is_a_whole_row or not labelled)) or is_a_blank_row:
            lines[line - 1] = cells
            around.remarks[line] = around.prose.pop(line).replace(cells, "", 1)
    return "\n".join(lines), around


def _cells_beside_words(line: str, width: int, symbols: frozenset[str], is_wordy: IsWordy) -> str:
    """Return what a line with words holds of the maze, whose other rows are so wide.

    That is never dropped.
    """

    def is_mostly_symbols(text: str) -> bool:
        return 2 * sum(char in symbols for char in text) >= len(text)

    cells, gap = _before_the_remark(line, width, is_wordy)
    is_mixed = len(set(cells.split() if " " in cells.strip() else cells)) > 1
    is_a_row = len(cells) == width > 4 or (is_mixed and 2 * len(cells) >= max(6, width))
    is_beside = gap.endswith("\t") or (len(gap) > 1 and len(cells + gap) > width)
    if (is_a_row or is_beside or len(loose_numbers(cells)) > 1) and is_mostly_symbols(cells):
        return cells
    _, colon, typed = map(str.strip, line.rpartition(":"))
    if colon and (len(loose_numbers(typed)) > 1 or (len(typed) == width > 2 and symbols.issuperset(typed))):
        return typed  # after a prompt
    has_stray_letters = len(line.rstrip()) == width and is_mostly_symbols(line.replace(" ", ""))
    return line if has_stray_letters and "=" not in line else ""


def _has_a_word_for_a_cell(line: str, row: str, symbols: frozenset[str]) -> bool:
    """Tell whether a line is a row with a word in it, such as `S,n/a,1,0`.

    It must be reported, not dropped.
    """
    separator = next((each for each in "\t;," if each in row), " ")
    cells = line.split(separator)
    usual = sum(cell.strip() in symbols for cell in cells)
    return len(cells) == len(row.split(separator)) > 2 and usual == len(cells) - 1 and "=" not in line


def _before_the_remark(line: str, width: int, is_wordy: IsWordy) -> tuple[str, str]:
    """Return the cells, and the gap after them.

    The last symbol may belong to the remark, as in `# = wall`.
    """
    starts = (token for token in _TOKEN.finditer(line) if _opens_a_remark(token, is_wordy))
    begin = next((token.start() for token in starts), 0)
    cells = line[:begin].rstrip(" \t,;")
    gap = line[len(cells) : begin]
    if last := _LAST_SYMBOL.fullmatch(cells):
        is_apart = len(last[1]) == width or (len(last[2]) > 1 and last.end(2) > width)
        if (gap == " " and len(cells) != width and is_apart) or line.startswith(("=", ":", "->"), begin):
            return last[1], last[2]
    return cells, gap


def _opens_a_remark(token: re.Match[str], is_wordy: IsWordy) -> bool:
    return bool(_OPENS_A_REMARK.match(token.string, token.start())) or is_wordy(token[0])


def is_prose(content: str, named: str, letters: str = "") -> bool:
    """Tell whether a line is words.

    A word has three different letters, or two Chinese ones; a row of a maze repeats a few.
    """
    words = {word for word in _LETTERS.findall(content.upper()) if not set(letters.upper()).issuperset(word)}
    new = [(word, len(set(word) - set("XO" + named.upper()))) for word in words]
    has_a_word = any(many > 1 + word.isascii() or word in ("ROW", "ROWS", "COLS") for word, many in new)
    return has_a_word or bool(_NEVER_MAZE.search(content) or _ONLY_BRACKETS.fullmatch(content))


def labelled_numbers(content: str, line: int) -> dict[str, Numbers]:
    """Return numbers that say what they are: `start = (0, 4)`, `height 49`."""
    matches = {name: pattern.search(content[:_LONGEST_PROSE]) for name, pattern in LABELS.items()}
    return {name: Numbers(line, list(map(int, match.groups()))) for name, match in matches.items() if match}


def read_legend_and_ends(around: Around) -> None:
    """Find a legend such as `0 = wall`, and any line that seems to give an end in a form that is not read."""
    for line, content in sorted((around.prose | around.remarks).items()):
        content = content[:_LONGEST_PROSE]
        for role, words in MEANINGS.items():
            for symbol in re.findall(_LEGEND.format(words), content):
                around.legend.setdefault(symbol, (role, line))
        for symbol in _WALL_IS.findall(content):
            around.legend.setdefault(symbol, ("wall", line))
        for name in around.labelled:
            content = LABELS[name].sub("", content)
        places = _NO_PLACE.sub("", content)
        leaves_the_corners = re.search(r"\b[1-9]", places)
        if leaves_the_corners and _LIKE_AN_END.search(places) and not STEP_BACK.search(content):
            around.unread_end = around.unread_end or line


def loose_numbers(content: str) -> list[int]:
    """Return the numbers of a line that could be a size or coordinates; none for any other line."""
    content = content.rstrip(" \t,;")
    match = _NUMBER_LINE.fullmatch(content) or _SIZE_LINE.fullmatch(content)
    return [int(number) for number in re.findall(r"-?\d+", match[1])] if match else []
