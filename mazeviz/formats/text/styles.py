"""How a line is cut into cells: packed, spaced, as a spreadsheet's table, or as a drawing."""

import re
from collections import Counter
from collections.abc import Sequence

from mazeviz.drawings.maze import check_size
from mazeviz.formats.grids.block import Around, Block, Row
from mazeviz.formats.grids.symbols import FLOORS, WALLS
from mazeviz.formats.options import Options
from mazeviz.formats.text.prose import loose_numbers
from mazeviz.formats.text.rows import block_of
from mazeviz.words import Text

_SPACED_SYMBOLS = re.compile(r"\s*+(?:(?:-?\d[\d.e+]*+|\S)(?:\s++|$))++")
_SAMPLE = 50


class Style:
    """A style in which cells are packed one to a character, or spaced. The other styles differ from it."""

    def __init__(self, form: str, sample: list[str], options: Options, separator: str = "") -> None:
        self.form, self.separator, self.notes = form, separator, list[Text]()
        filled = {cell.strip(' "') for text in sample for cell in text.split(separator or None)}
        # In a grid that spells out its floor, empty cells around it are only the spreadsheet's margin.
        self.trims = (
            form != "table" or bool(filled & FLOORS) or {"1", "2"} <= filled <= {"1", "2", "", "S", "G"}
        )
        widths = Counter(len(self.split(text)) for text in sample)
        self.width = (
            max(widths) if form == "drawing" else max(widths, key=lambda width: widths[width] * width)
        )
        self.used = {cell.strip() for text in sample for cell in self.split(text)}
        self._named = {symbol for _, typed in options.roles for symbol in typed.split(",")}

    def split(self, text: str) -> Sequence[str]:
        if self.form == "table":
            return (text.strip(self.separator + " ") if self.trims else text).split(self.separator)
        return text.split() if self.form == "spaced" else text.strip()

    def could_hold(self, numbers: str) -> bool:
        """Whether a line of numbers is written as a row would be."""
        if self.form == "spaced":
            return all(len(cell) == 1 for cell in numbers.split()) or len(numbers.split()) == self.width
        return self.separator in numbers if self.separator else numbers.strip().isdigit()

    def may_be_numbers(self, row: Row) -> bool:
        return bool(loose_numbers(row.text))

    def doubts(self, numbers: str) -> tuple[bool, bool]:
        """Tell whether a line of numbers would be ragged as a row, and whether it would have odd symbols."""
        cells = [cell.strip() for cell in self.split(numbers)]
        usual = {*"0123"} if self.used & {"0", "1"} or self.used <= set("SGETFABP") else self.used
        is_ragged = not self.could_hold(numbers) or (len(cells) != self.width and self.form != "drawing")
        return is_ragged, not set(cells) <= usual | self._named | (self.used & {""})

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        return [
            row for row in rows if row.text.strip(" \t,;") or (not self.trims and self.separator in row.text)
        ]

    def block(self, rows: list[Row], around: Around) -> Block:
        separator, margin = self.separator, self.separator + " "
        if separator and self.trims:
            left = min(row.text.count(separator) - row.text.lstrip(margin).count(separator) for row in rows)
            right = max(row.text.rstrip(margin).count(separator) + 1 for row in rows)
            block = block_of(self.form, rows, around, lambda text: text.split(separator)[left:right])
        else:
            block = block_of(self.form, rows, around, self.split)
        has_spaces = self.form == "spaced" or (separator and margin in rows[0].text)
        block.gaps, block.notes = (margin if has_spaces else separator, "\n"), self.notes
        return block


class Drawn(Style):
    """A packed style with spaces for floor, so that a row may have lost its last cells."""

    keeps_spaces = False  # the space has been given a role, so none is a margin

    def split(self, text: str) -> Sequence[str]:
        return text.rstrip()

    def may_be_numbers(self, row: Row) -> bool:
        """Tell whether a row may be a size or an end. A digit that stands far in from the edge is a mark."""
        return bool(loose_numbers(row.text)) and not (
            len(row.text.strip()) == 1 and row.text.startswith("  ")
        )

    def rows_that_count(self, rows: list[Row]) -> list[Row]:
        """Return the rows that hold cells.

        Spaces as wide as the drawing are a row of floor, even as its first or last.
        """
        widths = {len(row.text) for row in rows if row.text.strip() and not loose_numbers(row.text)}
        return [row for row in rows if row.text.strip() or {len(row.text)} == widths or self.keeps_spaces]

    def block(self, rows: list[Row], around: Around) -> Block:
        texts, lengths = [row.text.rstrip() for row in rows], {len(row.text) for row in rows}
        left, right = (
            min((len(text) - len(text.lstrip()) for text in texts if text), default=0),
            max(map(len, texts)),
        )
        stated = around.before[0].values[:2] if around.before else []
        if self.keeps_spaces or (stated[:1] == [len(texts)] and right <= stated[-1]):
            left, right = 0, max(lengths) if self.keeps_spaces else stated[-1]
        else:
            left -= self._keeps_margin(texts, left, margin=left)
            right += self._keeps_margin(
                texts, right - 1, margin=max(lengths) - right if len(lengths) == 1 else 0
            )
        check_size(len(texts), right - left)
        texts = [text.ljust(right)[left:] for text in texts]
        is_spaced = (
            len(texts) > 2 and len(texts[0].split()) > 2 and not any(text[1::2].strip() for text in texts)
        )
        step = 2 if is_spaced and not self.keeps_spaces else 1
        block = block_of(
            self.form, [Row(row.line, text[::step]) for row, text in zip(rows, texts, strict=True)], around
        )
        block.gaps, block.notes = (
            (" " * (step - 1), "\n"),
            self.notes + [Text("note.every_second_column")] * (step - 1),
        )
        return block

    def _keeps_margin(self, texts: list[str], outermost: int, margin: int) -> bool:
        """Tell whether a blank margin is floor.

        One blank column beside a drawing is floor. More is indentation, as is any outside a wall.
        """
        side = [text[outermost : outermost + 1] for text in texts]
        top = " ".join(texts[0].split())  # a gap between enlarged cells is several spaces wide
        gaps = [sum(symbol.upper() not in WALLS for symbol in edge) for edge in (side, top)]
        if not margin or (max(gaps) <= 1 and side[0] == side[-1] != " " and len(texts) > 2):
            return False
        self.notes.append(Text("note.margin_kept" if margin == 1 else "note.margin_dropped"))
        return margin == 1


def style_of(rows: list[Row], options: Options) -> Style:
    """Return the style of most rows, leaving aside lines that may be a size or coordinates."""
    texts = [row.text for row in rows if row.text.strip(" \t,;")]
    sure = [text for text in texts if not loose_numbers(text)]
    if not sure:  # a small grid of digits, in which the size and coordinates are the odd lines out
        packed = [text for text in texts if text.strip().isdigit() and len(text.strip()) > 1]
        greatest = {text: max(numbers) for text in texts if len(numbers := loose_numbers(text)) > 1}
        small = [text for text in texts if greatest.get(text, 4) <= max(2, min([3, *greatest.values()]))]
        sure = packed if len(packed) > 1 else small or texts
    elif all(_SPACED_SYMBOLS.fullmatch(text) and len(text.split()) > 1 for text in sure[:_SAMPLE]):
        sure += [
            text
            for text in texts[:_SAMPLE]
            if re.fullmatch(r"[01\s]+", text) and len(text.split()) == len(sure[0].split())
        ]
    sample, wall = sure[:_SAMPLE], options.not_floor
    for separator in ";,\t":
        # A tab beside a packed row is indentation or a slip, not an empty cell.
        if 2 * sum(separator in (text.strip() if len(text.strip()) > 1 else text) for text in sample) > len(
            sample
        ):
            return Style("table", sample, options, separator)
    used = "\n".join(sample).upper()
    used = (
        used.replace(".", "") if "P" in used and " " in used and "%" in used else used
    )  # Pacman's dots are goals
    spells_floor = "-1" in used.split() or any(
        each in FLOORS or each.isdigit() for each in set(used) - set(wall)
    )
    has_spaces = any(" " in text.strip() for text in sure)
    lined_up = len({tuple(map(str.isspace, text.strip())) for text in sample}) == 1
    drawn = Drawn("drawing", sample, options)
    drawn.keeps_spaces = any(" " in symbols for _, symbols in options.roles)
    if drawn.keeps_spaces:
        return drawn
    if 2 * sum(text.strip().isdigit() and len(text.strip()) > 1 for text in sample) >= len(sample):
        return Style("packed", sample, options)
    if has_spaces and (spells_floor or (wall and lined_up)) and all(map(_SPACED_SYMBOLS.fullmatch, sample)):
        return Style("spaced", sample, options)
    is_drawn = has_spaces or (not spells_floor and (len(set(map(len, sure))) > 1 or " " in used))
    return drawn if is_drawn else Style("packed", sample, options)
