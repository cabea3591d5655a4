"""The one or two searches that are on the screen."""

from mazeviz.render.painter import Point
from mazeviz.session.view import View
from mazeviz.window.board.search_view import SearchView, Viewing
from mazeviz.window.link import SessionLink


class Boards(list[SearchView]):
    """A SearchView for each side of the View. They share one camera."""

    def __init__(self, link: SessionLink) -> None:
        super().__init__()
        self.link, self.viewing = link, Viewing()
        self._made_for: object = None
        self._subject: object = None

    def match(self, view: View) -> None:
        """Begin afresh in another mode or on another page, and show the whole of another picture."""
        made_for = view.mode, view.lesson and (view.lesson.title, view.lesson.page)
        if made_for != self._made_for:
            self._made_for = made_for
            self[:] = [SearchView(self.link, side, self.viewing) for side in range(len(view.sides))]
        if view.subject != self._subject:
            self._subject = view.subject
            self.viewing.fit()

    def fetch_scenes(self, mouse: Point | None, focus: str | None, listing: str) -> None:
        """Get the View that is drawn. A cell under the mouse is marked on every board and in every queue."""
        spots = (board.spot_at(mouse) for board in self) if mouse else ()
        pointed = next(filter(None, spots), None)
        looks = [board.look_for_a_frame(pointed, board.name == focus, listing) for board in self]
        self.link.view = self.link.session.view(looks)
        for board, scene in zip(self, self.link.view.scenes, strict=True):
            board.show(scene)
