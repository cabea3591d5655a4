"""Tell words from maze: titles, prompts, comments and fences are set aside, and their numbers kept."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from mazeviz.maze.model import MAX_SIDE, MazeError
from mazeviz.maze.reader.block import Numbers
from mazeviz.maze.reader.text.rows import MAX_LINES

_LONGEST_PROSE = 2000
_LETTERS = re.compile(r"[^\W\d_]{2,}")
_UP_TO_PROSE = re.compile(r"[ \t\n0-9#.,;@%*█■-]*+.")
_NEVER_MAZE = re.compile(r"""^\s*(```|~~~|\"\"\"|'''|//|/\*|={3,}\s*$)|:[\s,;]*$|\ufffd|\w\s*=""")
_COMMENT = re.compile(r"(?<=[\s,;])(?://|#)\s*[^\W\d_]{2}.*")
_AFTER_PROMPT = re.compile(r":\s*(\d+(?:[\s,;]+\d+)+)\s*$")
_NUMBER_LINE = re.compile(r"""[\s,;\[("]*((?:-?(?:0|[1-9]\d{0,11})(?!\d)[\s,;\[\]()"]*){1,6})""")
_SIZE_LINE = re.compile(r"\s*([1-9]\d{0,11} ?[x×] ?[1-9]\d{0,11})")

_GAP = r"""(?:[ _](?:point|position|pos|cell|at|is))?[ \t"':=,;(\[{]{0,8}"""
_ONE = r"(\d{1,12})(?![\d.])"
_PAIR = r"(-?\d{1,12})[ \t,;×x]{1,4}(-?\d{1,12})(?![ \t,;]{0,4}\d)"
LABELS = {
    name: re.compile(rf"(?<![a-z])(?:{words}){_GAP}{numbers}", re.IGNORECASE)
    for name, words, numbers in [
        ("start", "start|source|src|begin|entrance|起点|入口", _PAIR),
        ("goal", "goal|end|destination|dest|dst|target|finish|exit|终点|出口", _PAIR),
        ("size", "size|大小", _PAIR),
        ("rows", "height|rows", _ONE + r"(?![ \t,;]{0,4}\d)"),
        ("cols", "width|cols|columns", _ONE + r"(?![ \t,;]{0,4}\d)"),
    ]
}
# Words or a pair that suggest a start or goal, as in `sx, sy = 0, 4`. Whether x is the row, they do not say.
_LIKE_AN_END = re.compile(
    r"(?:\b(?:start|begin|goal|end|target|dest|exit)|起点|终点|\b[setgf]_?[xyrcij]\b|\b[xyrc][12]\b)\D{0,40}\d"
    r"|\(\s*\d+\s*,\s*\d+\s*\)",
    re.IGNORECASE,
)
STEP_BACK = re.compile(r"[\s,(\[{]-1\b")  # it marks a table of moves
_ZERO_IS_WALL = re.compile(
    r"""(?<![\d.])0s?['"]?\s*(?:[=:-]|is|are|for|means|represents|表示|代表|为|是)"""
    r"\s*(?:an? |the )?(?:wall|block|obstacle|墙|障碍)",
    re.IGNORECASE,
)
_ANSWER_HEADING = re.compile(r"output|answer|输出|答案", re.IGNORECASE)


@dataclass
class Sifted:
    """A text whose prose has been blanked. Line numbers are as they were."""

    text: str = ""
    prose: dict[int, str] = field(default_factory=dict)
    labelled: dict[str, Numbers] = field(default_factory=dict)


def set_prose_aside(text: str, named: str, letters: str = "") -> Sifted:
    """The `named` symbols make no word, and nor does a run of nothing but these `letters`."""
    sifted, kept = Sifted(), []
    is_prose = partial(_is_prose, drawn_with=set("XO" + named.upper()), letters=set(letters.upper()))
    done, line = 0, 1
    # Only lines with an unusual character are visited: a judge's input may have a million lines.
    while suspect := _UP_TO_PROSE.match(text, done):
        begin = text.rfind("\n", 0, suspect.end()) + 1
        end = text.find("\n", begin)
        end = len(text) if end < 0 else end
        line += text.count("\n", done, begin)
        kept += [text[done:begin], _without_prose(text[begin:end], line, sifted, is_prose)]
        done = end
        if len(kept) > 2 * MAX_LINES:
            raise MazeError("read.too_many_lines", limit=MAX_SIDE)
    sifted.text = _without_answer("".join([*kept, text[done:]]), sifted)
    return sifted


def _without_answer(text: str, sifted: Sifted) -> str:
    """A problem's sample is often copied together with its answer, under a heading such as Sample Output."""
    heading = max(sifted.prose, default=0)
    if not _ANSWER_HEADING.search(sifted.prose.get(heading, "")):
        return text
    rest, _, last = text.rstrip().rpartition("\n")
    is_one_number = len(loose_numbers(last)) == 1 and len(last.strip()) < 8
    return rest if is_one_number and heading > rest.rstrip().count("\n") + 1 else text


def _without_prose(content: str, line: int, sifted: Sifted, is_prose: Callable[[str], bool]) -> str:
    if len(content) > _LONGEST_PROSE or not is_prose(content):
        return content
    comment = _COMMENT.search(content)
    if comment and (rest := content[: comment.start()].rstrip()) and not is_prose(rest):
        return rest
    sifted.prose[line] = content
    if labelled := labelled_numbers(content, line):
        sifted.labelled |= labelled
        return ""
    typed = _AFTER_PROMPT.search(content)
    return typed[1] if typed else ""


def _is_prose(content: str, drawn_with: set[str], letters: set[str]) -> bool:
    """A word has three different letters, or two Chinese ones; a row of a maze repeats a few."""
    words = {word for word in _LETTERS.findall(content.upper()) if not letters.issuperset(word)}
    return bool(_NEVER_MAZE.search(content)) or any(
        len(set(word) - drawn_with) >= (3 if word.isascii() else 2) or word in ("ROW", "ROWS", "COLS")
        for word in words
    )


def labelled_numbers(content: str, line: int) -> dict[str, Numbers]:
    """Numbers that say what they are: `start = (0, 4)`, `height 49`."""
    matches = {name: pattern.search(content[:_LONGEST_PROSE]) for name, pattern in LABELS.items()}
    return {name: Numbers(line, list(map(int, match.groups()))) for name, match in matches.items() if match}


def unread_end(prose: dict[int, str], labelled: dict[str, Numbers]) -> int | None:
    """The first line that seems to give a start or goal, in a form that is not understood."""
    for line, content in prose.items():
        content = content[:_LONGEST_PROSE]
        for name in labelled:
            content = LABELS[name].sub("", content)
        if _LIKE_AN_END.search(content) and not STEP_BACK.search(content):
            return line
    return None


def calls_zero_a_wall(prose: dict[int, str]) -> int | None:
    """The first line that says so, as in `0 = wall`."""
    return next((line for line, text in prose.items() if _ZERO_IS_WALL.search(text, 0, _LONGEST_PROSE)), None)


def loose_numbers(content: str) -> list[int]:
    """The numbers of a line that could be a size or coordinates; none for any other line."""
    content = content.rstrip(" \t,;")
    match = _NUMBER_LINE.fullmatch(content) or _SIZE_LINE.fullmatch(content)
    return [int(number) for number in re.findall(r"-?\d+", match[1])] if match else []
