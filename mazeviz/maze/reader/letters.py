"""The letters that some problems add to a maze: further starts and goals, keys and doors."""

import numpy as np

from mazeviz.maze.model import DOORS, KEYS, MOST_MARKS, Cell, MazeError
from mazeviz.maze.reader.block import Symbols
from mazeviz.words import Text

LETTERED = ""  # the name that such a symbol is left with. It is floor.


def take_letters(symbols: Symbols, letters: str) -> dict[Cell, str]:
    """The cells that are spelt with one of these. The legend then has no need to know them."""
    codes = [code for code, spelling in enumerate(symbols.spellings) if spelling in set(letters)]
    if not codes:
        return {}
    cells = np.argwhere(np.isin(symbols.codes, codes))
    check_mark_count(len(cells))
    for code in codes:
        symbols.names[code] = LETTERED
    return {(row, col): symbols.spellings[symbols.codes[row, col]] for row, col in cells.tolist()}


def check_mark_count(count: int) -> None:
    if count > MOST_MARKS:
        raise MazeError("read.too_many_marks", limit=MOST_MARKS)


def notes_on_keys(marks: dict[Cell, str]) -> list[Text]:
    """A file typed in one letter case would otherwise be misread in silence."""
    letters = set(marks.values())
    keyless = [door for door in DOORS if door in letters and door.lower() not in letters]
    if keyless:
        return [Text("note.door_without_key", doors=keyless)]
    has_only_keys = letters & set(KEYS) and not letters & set(DOORS)
    return [Text("note.no_doors")] if has_only_keys else []
