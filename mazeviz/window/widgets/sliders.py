"""The two sliders: for speed, and for the position in time."""

import pygame
from pygame import Rect

from mazeviz.render.painter import Painter, Point
from mazeviz.render.timeline import draw_timeline
from mazeviz.trace.playback import SPEEDS
from mazeviz.window.keys import shortcut
from mazeviz.window.link import SessionLink
from mazeviz.window.widgets.basic import Widget
from mazeviz.words import say


class Slider(Widget):
    """A whole number from 0 to `most`, which can be changed wherever time can."""

    command: str

    def __init__(self, link: SessionLink) -> None:
        super().__init__()
        self._link = link

    @property
    def enabled(self) -> bool:
        return self._link.view.controls["play"].is_enabled

    def track(self) -> Rect:
        return self.rect

    def value_and_most(self) -> tuple[int, int]:
        raise NotImplementedError

    def natural_width(self, p: Painter) -> int:
        return p.px(116)

    def press(self, point: Point, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.drag(point)

    def drag(self, point: Point) -> None:
        track, (_, most) = self.track(), self.value_and_most()
        self._set(round((point[0] - track.x) / max(1, track.w - 1) * most))

    def key(self, name: str) -> bool:
        if name in ("Left", "Right"):
            value, _ = self.value_and_most()
            self._set(value + (1 if name == "Right" else -1))
        return name in ("Left", "Right")

    def _set(self, value: int) -> None:
        self._link.session.do(self.command, value)


class SpeedSlider(Slider):
    """The slider that sets the speed."""

    name = command = "speed"

    @property
    def tip(self) -> str:
        return say("tip.speed", rate=self._link.view.rate, keys=f"{shortcut('faster')}, {shortcut('slower')}")

    def track(self) -> Rect:
        return self.rect.inflate(-self.rect.h // 2, 0)

    def value_and_most(self) -> tuple[int, int]:
        return self._link.view.speed, SPEEDS - 1

    def draw(self, p: Painter, hovered: bool) -> None:
        value, most = self.value_and_most()
        track = Rect(self.track().x, self.rect.centery - p.px(2), self.track().w, p.px(4))
        colour = p.theme.accent if self.enabled else p.theme.line
        knob = Rect(0, 0, p.px(16 + 2 * hovered), p.px(16 + 2 * hovered))
        knob.center = (track.x + track.w * value // most, track.centery)
        p.box(track, p.theme.line)
        p.box(Rect(track.topleft, (max(track.h, knob.centerx - track.x), track.h)), colour)
        p.box(knob, colour, radius=10)


class TimelineSlider(Slider):
    """The slider that moves through time. It shows the queue's length."""

    name, command = "timeline", "seek"

    @property
    def tip(self) -> str:
        return say("tip.timeline")

    def value_and_most(self) -> tuple[int, int]:
        timeline = self._link.view.timeline
        return timeline.step, timeline.span

    def draw(self, p: Painter, hovered: bool) -> None:
        draw_timeline(p, self.rect, self._link.view.timeline)
