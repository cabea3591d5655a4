"""Put the bars, the mode, the notice and the overlay together, and draw them."""

from itertools import chain

import pygame
from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter, Point
from mazeviz.session.view import View
from mazeviz.style.theme import LIGHT, theme_for
from mazeviz.window.bars import board_bar, board_header, bottom_bar, code_bar, top_bar
from mazeviz.window.board.boards import Boards
from mazeviz.window.dialogs.requests import dialog_for
from mazeviz.window.files.saver import Saver
from mazeviz.window.link import SessionLink
from mazeviz.window.panels.middle import middle
from mazeviz.window.preferences import Preferences
from mazeviz.window.widgets.basic import Picture, Widget
from mazeviz.window.widgets.floating import draw_focus_ring, draw_tooltip
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.notice import notice_widgets
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import count_from, language

LEAST_SIZE = (640, 375)
TOOLTIP_DELAY = 0.5  # seconds


class Screen:
    """The screen lays the widgets out for the Session's View, and draws them."""

    def __init__(
        self, link: SessionLink, popups: Popups, focus: Focus, preferences: Preferences, saver: Saver
    ) -> None:
        self._saver = saver
        self._link, self._popups, self._focus, self._preferences = link, popups, focus, preferences
        self.boards = Boards(link)
        self.size, self.density = LEAST_SIZE, 1.0
        self.painter = Painter(pygame.Surface((1, 1)), LIGHT)
        self.now = 0.0
        self._layers: list[list[Widget]] = []
        self._layout_state: object = None

    def use(self, surface: pygame.Surface, window_size: tuple[int, int]) -> None:
        """Draw on this surface from now on. A dense screen gives more pixels than the window's size."""
        preferences = self._preferences
        self.density = surface.get_width() / window_size[0]
        self.size = (max(window_size[0], LEAST_SIZE[0]), max(window_size[1], LEAST_SIZE[1]))
        scale = layout.interface_scale(self.size, preferences.size)
        enlargement = scale / layout.interface_scale(self.size)
        now = None if preferences.reduced_motion else self.now
        theme = theme_for(preferences.dark, preferences.textbook and self._link.view.may_be_grey)
        self.painter = Painter(surface, theme, scale * self.density, now, enlargement)

    def arrange(self) -> None:
        """Bring the widgets up to date. They are laid out afresh only if something has moved them."""
        p, link, popups, preferences = self.painter, self._link, self._popups, self._preferences
        link.view = view = link.session.view(looks=())
        if view.request:
            link.session.do("close_request")
            popups.show(dialog_for(view.request, link.session, popups, self._focus, self._saver))
        self.boards.match(view)
        window = self.size, p.scale, p.theme, preferences.presenting, self.boards.viewing.is_in_use
        overlays = [overlay.layout_state() for overlay in popups.overlays]
        layout_state = window, language(), count_from(), list(self.boards), _layout_of(view), overlays
        if layout_state != self._layout_state:
            self._layout_state = layout_state
            self._lay_out()
        for board in self.boards:
            board.follow()

    def _lay_out(self) -> None:
        p, link, boards, presenting = self.painter, self._link, self.boards, self._preferences.presenting
        window = Rect(0, 0, round(self.size[0] * self.density), round(self.size[1] * self.density))
        bars = layout.bars(window.size, p.scale, presenting)
        base = top_bar(p, bars.top, link) if bars.top else []
        base += middle(p, bars.middle, boards, presenting)
        if strip := boards[0].tab_strip:
            base += code_bar(p, strip, link)
        if strip := boards[0].header:
            base += board_header(p, strip, link, boards[0].pager)
        if strip := boards[-1].tool_strip:
            base += board_bar(p, strip, link, boards.viewing.is_in_use)
        base += bottom_bar(p, bars.bottom, link, has_code_tabs=bool(boards[0].tab_strip))
        base += [Picture(Rect(0, 0, 0, 0), board.draw_flights) for board in boards]
        self._layers = [base]
        if link.view.notice:
            self._layers.append(notice_widgets(p, bars.middle, link, link.view.notice))
        for overlay in self._popups.overlays:
            self._layers.append(overlay.widgets(p, window, list(chain(*self._layers))))

    @property
    def active(self) -> list[Widget]:
        """The widgets that can be used now, from the bottom up."""
        return self._layers[-1] if self._popups.overlay else list(chain(*self._layers))

    @property
    def focused(self) -> Widget | None:
        name = self._focus.name
        return next((widget for widget in self.active if widget.name == name), None) if name else None

    def widget_at(self, point: Point) -> Widget | None:
        return next((widget for widget in reversed(self.active) if widget.rect.collidepoint(point)), None)

    def draw(self) -> None:
        self.arrange()
        p, focus, focused = self.painter, self._focus, self.focused
        hovered = self.widget_at(focus.mouse) if focus.mouse and not focus.held else None
        self.boards.fetch_scenes(
            focus.mouse if hovered in self._layers[0] else None, focus.name, self._preferences.listing
        )
        p.surface.fill(p.theme.page)
        for widget in chain(*self._layers):
            widget.draw(p, widget is hovered)
        if focused:
            draw_focus_ring(p, focused)
        has_rested = hovered and self.now - focus.rested_since >= TOOLTIP_DELAY
        explained = hovered if has_rested else None if self._popups.overlay else focused
        if explained and explained.tip:
            draw_tooltip(p, explained)


def _layout_of(view: View) -> object:
    """Pick out the parts of a View that move or rename widgets."""
    labels = [(control.name, control.label) for control in view.controls.values()]
    sides = [(side.name, side.order, bool(side.states)) for side in view.sides]
    lesson = view.lesson and (view.lesson.text, view.lesson.status, view.lesson.answers)
    rows = view.tools, view.setup, view.modes, view.above_the_board, view.tabs, view.offer, view.in_use
    return labels, sides, lesson, rows, view.shows_code, view.is_playing, view.notice
