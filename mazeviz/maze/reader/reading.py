"""From a block of symbols to a maze."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from mazeviz.maze.graph import Drawing
from mazeviz.maze.model import Cell, Mask
from mazeviz.maze.reader.around import Stated, recounted, stated_in
from mazeviz.maze.reader.block import Block
from mazeviz.maze.reader.ends import chosen_ends, settle_ends
from mazeviz.maze.reader.geometry.rooms import LINES
from mazeviz.maze.reader.marks import letters_in, marked_ends, notes_on_keys
from mazeviz.maze.reader.options import Options, Role
from mazeviz.maze.reader.roles import Roles, clear_roles
from mazeviz.maze.reader.symbols import listed, name_of
from mazeviz.maze.reader.text.prose import unread_end
from mazeviz.maze.reader.unclear import refusal
from mazeviz.words import Text

MAY_BE_A_GRAPH = "note.may_be_a_graph"


class Understood(NamedTuple):
    """How a maze was written."""

    block: Block
    roles: Roles
    stated: Stated


class Reading(NamedTuple):
    drawing: Drawing
    form: str  # the kind of source, a key under [form] in the locales
    legend: Text  # which symbols became walls
    notes: list[Text]  # what had to be assumed
    cells: Understood | None = None  # None for a graph

    @property
    def form_in_words(self) -> Text:
        block = self.cells and self.cells.block
        is_drawn = block and block.gaps and block.geometry != "cells"
        return Text(f"form.{block.geometry if block and is_drawn else self.form}")


def interpret(block: Block, options: Options) -> Reading:
    notes = list(block.notes)
    stated = stated_in(block, options)
    roles = clear_roles(block, stated.ends, options, notes)
    if len(roles) < len(block.symbols.counts):
        raise refusal(block, roles, options)

    def symbols_for(wanted: Role) -> list[str]:
        return [symbol for symbol, role in roles.items() if role == wanted]

    walls, mud = (block.symbols.where(symbols_for(role)) for role in ("wall", "mud"))
    stated = recounted(stated, walls, block.form)
    notes += stated.notes
    ends, letters = _ends_and_letters(block, roles, stated.ends, options, notes)
    if _is_like_a_matrix(block, options):
        notes.append(Text(MAY_BE_A_GRAPH))

    maze = settle_ends(walls, mud, ends, options, block.form, notes)
    is_startless = block.startless and options.start is None
    if letters or is_startless:
        maze = replace(maze, marks=letters, startless=maze.startless or is_startless)
    shown = listed(symbols_for("wall"))
    legend = Text("legend.walls", symbols=shown) if shown else Text("legend.no_walls")
    if shown == listed([LINES]) and block.geometry == "rooms":
        legend = Text("legend.lines")
    return Reading(maze, block.form, legend, notes, Understood(block, roles, stated))


def _ends_and_letters(
    block: Block, roles: Roles, stated: dict[str, Cell], options: Options, notes: list[Text]
) -> tuple[dict[str, Cell], dict[Cell, str]]:
    """The first start and goal, and a letter for each further mark."""
    ends, letters = dict(stated), letters_in(block, roles)
    for end, (first, *further) in marked_ends(block, roles, options, notes).items():
        if stated.get(end, first) != first:
            notes.append(Text("note.mark_wins", end=Text(f"end.{end}"), cell=first))
        ends[end] = first
        letters |= dict.fromkeys(further, end[0].upper())
    if None in chosen_ends(ends, options) and (line := unread_end(block.around.prose, block.around.labelled)):
        notes.append(Text("note.unread_end", line=line))
    if options.problem == "keys":
        notes += notes_on_keys(letters)
    return ends, letters


def _is_like_a_matrix(block: Block, options: Options) -> bool:
    """Square and symmetric, with an empty diagonal: the adjacency matrix of a graph."""
    symbols = block.symbols
    if options.wall is not None or not set(map(name_of, symbols.spellings)) <= {"0", "1"}:
        return False
    ones: Mask = symbols.where(symbols.named("1"))
    return bool(len(ones) > 2 and np.array_equal(ones, ones.T) and ones.any() and not ones.diagonal().any())
