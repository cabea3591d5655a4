"""Find the cells in a picture, from the straight edges at which its colour changes.

The edges divide each side into bands. Either all are as wide as a cell, or thin and wide ones take turns.
The thin ones are then walls between rooms, or grid lines between tiles.
"""

from collections.abc import Iterator
from itertools import cycle, islice, pairwise, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.float64]
Widths = tuple[float, ...]  # of the bands that repeat: a cell's, or a thin and a wide one's

_STRONG = (0.2, 0.08)  # of the longest edge. A shorter one may be a mark's, or noise.
_MOST_NOISE = 0.15
_LEAST_BLURRED = 6  # pixels: in smaller cells, no edge can be told from noise


class Axis(NamedTuple):
    """How one side of a picture is divided into bands."""

    cuts: Places  # where the bands begin and end
    widths: Widths  # of the first band, and then of the second

    @property
    def period(self) -> float:
        return sum(self.widths)

    @property
    def is_wide(self) -> NDArray[np.bool_]:
        return np.resize(np.array(self.widths) == max(self.widths), len(self.cuts) - 1)

    @property
    def strain(self) -> float:
        bands = np.diff(self.cuts)
        return float(np.abs(bands - np.resize(self.widths, len(bands))).sum())

    def extended(self, length: int) -> "Axis":
        """Return the axis with as many more bands as fit between it and the ends of the picture."""
        cuts, widths = self.cuts.tolist(), self.widths
        slack = _slack(widths)
        while cuts[0] - widths[-1] >= -slack and cuts[0] >= 1:
            cuts.insert(0, max(0, cuts[0] - widths[-1]))
            widths = widths[::-1]
        for width in islice(cycle(widths), len(cuts) - 1, None):
            if cuts[-1] + width > length + slack or cuts[-1] > length - 1:
                break
            cuts.append(min(length, cuts[-1] + width))
        return Axis(np.array(cuts), widths)


Lattice = tuple[Axis, Axis]  # down, and across


def edge_lengths(shades: NDArray[np.uint8] | NDArray[np.bool_]) -> list[NDArray[np.intp]]:
    """Count, for each side and each place along it, the pixels that differ from the one before."""
    changes = (shades[1:] != shades[:-1], (shades[:, 1:] != shades[:, :-1]).T)
    return [np.concatenate([[0], np.count_nonzero(change, axis=1)]) for change in changes]


def lattices(lengths: list[NDArray[np.intp]], is_plain: bool) -> Iterator[Lattice]:
    """Give the lattices that fit, the likeliest first.

    A picture that `is_plain` has no noise to explain stray edges.
    """
    yield from _fitting([np.flatnonzero(side).astype(float) for side in lengths])
    explains = _explains_all_but_line_ends if is_plain else explains_most
    for share, tidied in product(_STRONG, (np.asarray, _without_doubles)):
        strong = [tidied(np.flatnonzero(side > share * side.max()).astype(float)) for side in lengths]
        for lattice in _fitting(strong):
            if all(side.period >= _LEAST_BLURRED for side in lattice) and all(
                map(explains, lattice, lengths)
            ):
                yield lattice


def of_given_cells(lengths: list[NDArray[np.intp]], cell: int) -> Lattice:
    """Return the lattice of a given cell size that is in step with most of the edges."""

    def side(edges: NDArray[np.intp]) -> Axis:
        first = np.bincount(np.arange(len(edges)) % cell, edges).argmax()
        return Axis(np.array([first], float), (cell,))

    return side(lengths[0]), side(lengths[1])


def _without_doubles(edges: Places) -> Places:
    """Merge doubled edges. An edge that falls inside a pixel is seen on both sides of it."""
    groups = np.split(edges, np.flatnonzero(np.diff(edges) > 1) + 1)
    return np.array([group.mean() for group in groups if len(group)])


def explains_most(side: Axis, lengths: NDArray[np.intp]) -> bool:
    is_near = np.isin(np.arange(len(lengths)), np.rint(side.cuts)[:, None] + (-1, 0, 1))
    return bool(lengths[~is_near].sum() <= _MOST_NOISE * lengths.sum())


def _explains_all_but_line_ends(side: Axis, lengths: NDArray[np.intp]) -> bool:
    """Tell whether a lattice explains every edge but the ends of lines.

    A pen's line ends inside the line that it meets, or a pixel beyond.
    """
    distances = np.abs(np.flatnonzero(lengths)[:, None] - side.extended(len(lengths)).cuts).min(axis=1)
    return len(side.widths) > 1 and bool(distances.max() <= max(1, min(side.widths) / 2))


def _fitting(edges: list[Places]) -> Iterator[Lattice]:
    gaps = list(map(np.diff, edges))
    both = np.concatenate(gaps)
    if len(both) < 3 or not all(map(len, edges)):
        return
    # Cells are taken to be square, unless a side has edges enough to show its own width.
    samples = [side if len(side) >= 6 else both for side in gaps]
    for widths_in in (_thin_and_wide, _one_width):
        down, across = map(_divided, edges, map(widths_in, samples))
        if down and across:
            yield down, across


def _thin_and_wide(gaps: Places) -> list[Widths]:
    is_thin = gaps <= gaps.min() + 1
    if is_thin.all() or len(gaps) < 6:
        return []
    thin, wide = gaps[is_thin].mean(), np.median(gaps[gaps > (gaps.min() + np.median(gaps[~is_thin])) / 2])
    return [(thin, wide), (wide, thin)]


def _one_width(gaps: Places) -> list[Widths]:
    least = gaps.min()
    return [(gaps[gaps <= least + (least >= 4)].mean(),)] if least > 1 else []


def _slack(widths: Widths) -> float:
    """Return how far an edge may be from its place. Scaling by a fraction moves it by a pixel."""
    if sum(widths) < 4:
        return 0
    return min(max(1, 0.15 * sum(widths)), abs(widths[0] - widths[-1]) / 2.1 or float("inf"))


def _divided(edges: Places, choices: list[Widths]) -> Axis | None:
    """Divide a side by the widths that have to be stretched the least."""
    fitting = filter(None, (_in_bands(edges, widths) for widths in choices))
    return min(fitting, key=lambda side: side.strain, default=None)


def _in_bands(edges: Places, widths: Widths) -> Axis | None:
    """Divide a side by these widths, if they fit.

    Between two edges lie one or more whole bands. Measuring from edge to edge lets no error add up.
    """
    cuts, turns, slack = [edges[0]], cycle(widths), _slack(widths)
    for begin, end in pairwise(edges):
        gap, ends = end - begin, [next(turns)]
        while ends[-1] + widths[(len(cuts) - 1 + len(ends)) % len(widths)] / 2 < gap:
            ends.append(ends[-1] + next(turns))
        if abs(ends[-1] - gap) > slack:
            return None
        cuts += [begin + each * gap / ends[-1] for each in ends]
    return Axis(np.array(cuts), widths)
