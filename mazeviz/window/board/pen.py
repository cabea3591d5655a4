"""Turn the mouse's presses and drags, which are in pixels, into commands about cells and places."""

from collections.abc import Callable

from pygame import Rect

from mazeviz.drawings.editing.stroke import Pointer
from mazeviz.drawings.graph import CANVAS, Place
from mazeviz.render.camera import Viewport
from mazeviz.render.marks import pin_rect
from mazeviz.render.painter import Painter, Point
from mazeviz.scene.parts import Spot
from mazeviz.window.link import SessionLink


class Pen:
    """A pen sends one stroke to the Session. It keeps to the board on which it began, even if that moves."""

    def __init__(self, link: SessionLink, number: int, spot_at: Callable[[Point], Spot | None]) -> None:
        self._link, self._number, self._spot_at = link, number, spot_at
        self._view: Viewport | None = None  # while the pen is down

    def press(self, p: Painter, view: Viewport, point: Point, erases: bool) -> None:
        if not Rect(view.window).collidepoint(point):
            return
        self._view, pointer = view, self._pointer(view, point)
        pins, eraser = self._link.view.sides[self._number].pins, self._link.view.controls.get("erase")
        if not (erases or (eraser and eraser.is_checked) or pointer.at in pins):
            # Where cells are small, a start or a goal is drawn larger than its cell.
            grabbed = (pin for pin in pins if pin_rect(p, view, pin).collidepoint(point))
            pointer = pointer._replace(at=next(grabbed, pointer.at))
        self._link.session.do("press_to_erase" if erases else "press", *pointer)

    def drag(self, point: Point) -> None:
        if self._view:
            self._link.session.do("drag", *self._pointer(self._view, point))

    def lift(self) -> None:
        self._view = None

    @property
    def edge_under_way(self) -> tuple[Point, Point] | None:
        if not (self._view and (ends := self._link.view.edge_under_way)):
            return None
        return _point(self._view.whole, ends[0]), _point(self._view.whole, ends[1])

    def _pointer(self, view: Viewport, point: Point) -> Pointer:
        if self._link.view.sides[self._number].shape:
            return Pointer(view.cell_at(point), in_view=view.crop)
        spot = self._spot_at(point)
        return Pointer(_place(view.whole, point), spot.cell if spot else None)


def _place(canvas: Rect, point: Point) -> Place:
    down, across = point[1] - canvas.y, point[0] - canvas.x
    return round(down * CANVAS[0] / canvas.h), round(across * CANVAS[1] / canvas.w)


def _point(canvas: Rect, place: Place) -> Point:
    return canvas.x + place[1] * canvas.w // CANVAS[1], canvas.y + place[0] * canvas.h // CANVAS[0]
