"""A reading that the user can still correct. Where the reader gives up, it holds as much as was found."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Self

from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.placing import placed
from mazeviz.formats.grids.block import Block, Excerpt
from mazeviz.formats.grids.cells import interpret
from mazeviz.formats.grids.roles import clear_roles
from mazeviz.formats.grids.unclear import UnclearSymbols, likeliest
from mazeviz.formats.options import ENDS, Geometry, Options, Role, Roles
from mazeviz.formats.read import best_attempt, medium_of
from mazeviz.formats.reading import Reading, SeveralReadings
from mazeviz.jobs import Job
from mazeviz.problems.setup import Setup
from mazeviz.words import Text


@dataclass(frozen=True, eq=False)
class Draft:
    """A maze that was read, or as much of one as was found."""

    options: Options
    excerpt: Excerpt
    geometries: Mapping[Geometry, Text]  # those to choose from
    block: Block | None = None
    roles: Roles = field(default_factory=dict)
    reading: Reading | None = None
    error: MazeError | None = None  # beside a reading, it says why that is only the likeliest
    data: str | bytes = ""  # the source itself

    @property
    def is_certain(self) -> bool:
        """Whether the reading needs no preview. A mazeviz file says all that there is to know."""
        reading = self.reading
        return reading is not None and not self.error and (not reading.notes or reading.form == "maze")

    @property
    def geometry(self) -> Geometry:
        return self.block.geometry if self.block else self.options.geometry or "cells"

    def with_role(self, symbols: Sequence[str], role: Role) -> Self:
        """Give some symbols another role.

        A start or a goal is taken from the symbol that had it. A single wall and floor change places.
        """
        roles, old = dict(self.roles), self.roles[symbols[0]]
        holders = [symbol for symbol in roles if roles[symbol] == role]
        ground = sorted(each for each in roles.values() if each in ("floor", "wall"))
        if {old, role} == set(ENDS) or sorted([old, role]) == ground:
            roles |= dict.fromkeys(holders, old)
        elif role in ENDS:
            roles |= dict.fromkeys(holders, "floor")
        return self._with_roles(roles | dict.fromkeys(symbols, role))

    def _with_roles(self, roles: Roles) -> Self:
        named = tuple((role, symbol) for symbol, role in roles.items())
        return replace(self, options=self.options._replace(roles=named, wall=None))._interpreted()

    def _interpreted(self) -> Self:
        block, options = self.block, self.options
        assert block
        try:
            reading = interpret(block, options)
        except MazeError as error:
            roles = likeliest(block.symbols, clear_roles(block, {}, options, []), options)
            if not isinstance(error, UnclearSymbols):
                return replace(self, roles=roles, reading=None, error=error)
            guess = self._with_roles(roles)
            return replace(guess, error=guess.error or error)
        return self._with_reading(reading)

    def _with_reading(self, reading: Reading) -> Self:
        assert reading.cells
        return replace(self, roles=reading.cells[1], reading=reading, error=None)


def drafted(data: str | bytes, options: Options) -> Job[Draft | Reading]:
    """Read a source for the preview. A graph has nothing to correct, and comes with its nodes placed."""
    medium = yield from medium_of(data)
    try:
        attempt = best_attempt(medium, options)
    except SeveralReadings as question:
        for name, reading in question.readings.items():
            with suppress(MazeError):  # one that is too large to draw is shown by its words alone
                question.readings[name] = reading._replace(drawing=(yield from placed(reading.drawing)))
        raise
    if isinstance(attempt.outcome, Reading):
        Setup.from_stored(attempt.outcome.stored.settings)  # refused now, and not when it is half open
    if attempt.name != "maze":
        return attempt.reading()._replace(drawing=(yield from placed(attempt.reading().drawing)))
    if block := attempt.block:
        draft = Draft(options, medium.excerpt(block.line_of(0)), medium.geometries, block, data=data)
        return draft._with_reading(attempt.reading()) if attempt.is_sound else draft._interpreted()
    error = attempt.outcome
    assert isinstance(error, MazeError)
    return Draft(options, medium.excerpt(error.line or 1), medium.geometries, error=error)


def reading_in(result: Draft | Reading) -> Reading:
    """Return the reading, or raise the draft's error if it has none."""
    if isinstance(result, Reading):
        return result
    if result.reading is None:
        assert result.error
        raise result.error
    return result.reading
