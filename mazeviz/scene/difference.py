"""Where two searches of one maze first part ways."""

import numpy as np

from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.trace import Trace
from mazeviz.scene.sentence import Sentence
from mazeviz.spaces.grid import Ints
from mazeviz.words import Text


def first_difference(left: Trace, right: Trace) -> int | None:
    """The first beat at which two finished searches take different cells, or add different ones."""
    shared = min(left.taken, right.taken)
    ours, theirs = left.record, right.record
    beats = [] if left.taken == right.taken else [shared + 1]
    taken = [record.cell.values[record.entry.values[:shared]] for record in (ours, theirs)]
    if (take := _first_unequal(*taken)) is not None:
        beats.append(take + 1)
    added = [record.cell.values for record in (ours, theirs)]
    if (entry := _first_unequal(*added)) is not None:
        beats.append(
            min(int(record.added_before.values.searchsorted(entry, "right")) for record in (ours, theirs))
        )
    totals = [
        np.append(t.record.added_before.values, len(t.record.cell))[: shared + 1] for t in (left, right)
    ]
    if (beat := _first_unequal(*totals)) is not None:
        beats.append(beat)
    return min(beats, default=None)


def _first_unequal(ours: Ints, theirs: Ints) -> int | None:
    shared = min(len(ours), len(theirs))
    unequal = np.flatnonzero(ours[:shared] != theirs[:shared])
    return int(unequal[0]) if len(unequal) else None


def describe(left: Trace, right: Trace, beat: int) -> Sentence:
    """What differs at the first beat that does."""
    ours, theirs = Moment(left, Position(beat)), Moment(right, Position(beat))
    title = Text("compare.first", beat=beat)
    if ours.current and theirs.current and ours.current.cell == theirs.current.cell:
        joined = [moment.joined or Text("compare.nothing") for moment in (ours, theirs)]
        return Sentence(title, Text("compare.adds", cell=ours.current.cell, left=joined[0], right=joined[1]))
    cells = [moment.current.cell if moment.current else Text("compare.nothing") for moment in (ours, theirs)]
    return Sentence(title, Text("compare.takes", left=cells[0], right=cells[1]))


def side_by_side(left: Sentence, right: Sentence) -> Sentence:
    """Why each search did what it has just done."""
    return Sentence(Text("compare.left", why=left.why), Text("compare.right", why=right.why))
