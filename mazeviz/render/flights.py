"""Cells on their way: from the board to their place in the queue, and from its front to the board."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from mazeviz.render.layout import between
from mazeviz.render.painter import Painter
from mazeviz.render.queue_panel import QueueRenderer
from mazeviz.scene.parts import Spot, Traveller
from mazeviz.style.theme import mix

_FLIGHT = 0.42  # seconds
_ONE_AFTER_ANOTHER = 0.07
LONGEST_FLIGHT = _FLIGHT + 8 * _ONE_AFTER_ANOTHER
_HURRIED = 0.1  # seconds between steps, below which flights would only be a blur
_LEAST_SIZE = 18


class Flight(NamedTuple):
    """One cell in flight."""

    traveller: Traveller
    sets_off_at: float
    leaves_from: Rect | None  # its place in the queue, if it is on its way to the board


class FlightRenderer:
    """A flight is only an ornament: the board and the queue already show where it will end."""

    def __init__(self) -> None:
        self._flights: list[Flight] = []
        self._launched_at = -_HURRIED
        self.places: list[tuple[Rect, Traveller]] = []

    def launch(self, travellers: list[Traveller] | None, queue: QueueRenderer, now: float | None) -> None:
        """Start new flights. Call this while the queue still shows the step before.

        With None for the travellers, time has jumped, and every flight ends.
        """
        if travellers is None or now is None:
            self._flights = []
        if not travellers or now is None:
            return
        is_hurried = now - self._launched_at < _HURRIED
        self._launched_at = now
        for turn, traveller in enumerate([] if is_hurried else travellers):
            place = None if traveller.is_joining else queue.place_of(traveller.node)
            if traveller.is_joining or place:
                self._flights.append(Flight(traveller, now + turn * _ONE_AFTER_ANOTHER, place))

    def draw(self, p: Painter, place_of: Callable[[Spot], Rect | None], queue: QueueRenderer) -> None:
        self.places, now = [], p.now or 0
        self._flights = [flight for flight in self._flights if now < flight.sets_off_at + _FLIGHT]
        for traveller, sets_off_at, leaves_from in self._flights:
            place = leaves_from or queue.place_of(traveller.node)
            if place and now > sets_off_at and (cell := place_of(traveller.spot)):
                ends = (cell, place) if traveller.is_joining else (place, cell)
                rect, least = between(*ends, (now - sets_off_at) / _FLIGHT), p.px(_LEAST_SIZE)
                self.places.append((rect.inflate(max(0, least - rect.w), max(0, least - rect.h)), traveller))
        for rect, traveller in self.places:
            _draw_traveller(p, rect, traveller)


def _draw_traveller(p: Painter, rect: Rect, traveller: Traveller) -> None:
    fill = p.theme.queued if traveller.is_joining else p.theme.current
    p.box(rect, fill, mix(fill, (0, 0, 0), 0.5), edge=2)
    if p.width(traveller.label, 13, "bold") <= rect.w - p.px(4):
        p.text(traveller.label, rect, 13, p.theme.ink_on(fill), "bold", "centre")
