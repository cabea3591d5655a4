"""Which states' boards are shown, where there are more than fit."""

from mazeviz.scene.spots import pages_of_states
from mazeviz.session.view import Side
from mazeviz.words import say


class Pager:
    """A pager shows the boards where something has just happened, until the user turns the page."""

    def __init__(self) -> None:
        self._pages: list[tuple[int, ...]] = [(0,)]
        self._page = 0
        self._made_for: object = None

    def follow(self, side: Side, room: int) -> None:
        made_for = side.moment, side.states, room
        if made_for != self._made_for:
            self._made_for = made_for
            self._pages, self._page = pages_of_states(side.states or (0,), side.focus, room)

    @property
    def states(self) -> tuple[int, ...]:
        return self._pages[self._page]

    def can_turn(self, by: int) -> bool:
        return self._page + by in range(len(self._pages))

    def turn(self, by: int) -> None:
        self._page += by if self.can_turn(by) else 0

    @property
    def caption(self) -> str:
        before, count = (sum(map(len, pages)) for pages in (self._pages[: self._page], self._pages))
        return (
            say("board.pages", first=before + 1, last=before + len(self.states), count=count)
            if len(self._pages) > 1
            else ""
        )
