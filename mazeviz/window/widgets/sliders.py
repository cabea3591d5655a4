"""The two sliders: for speed, and for the position in time."""

import pygame
from pygame import Rect

from mazeviz.render.painter import Painter, Point
from mazeviz.render.timeline import TimelineRenderer
from mazeviz.scene.parts import Timeline
from mazeviz.scene.timeline import span, timeline_at
from mazeviz.trace.playback import SPEEDS
from mazeviz.trace.step import END, Position
from mazeviz.window.modes.mode import Mode
from mazeviz.window.widgets.basic import Widget
from mazeviz.words import say


class Slider(Widget):
    """A whole number from 0 to `most`, which can be changed wherever time can."""

    def __init__(self, mode: Mode) -> None:
        super().__init__()
        self._mode, self._playback = mode, mode.workspace.playback

    @property
    def enabled(self) -> bool:
        return self._mode.allows("time")

    def track(self) -> Rect:
        return self.rect

    def value_and_most(self) -> tuple[int, int]:
        raise NotImplementedError

    def change(self, value: int, most: int) -> None:
        raise NotImplementedError

    def natural_width(self, p: Painter) -> int:
        return p.px(116)

    def press(self, point: Point, button: int) -> None:
        if button == pygame.BUTTON_LEFT:
            self.drag(point)

    def drag(self, point: Point) -> None:
        track, (_, most) = self.track(), self.value_and_most()
        self._set(round((point[0] - track.x) / max(1, track.w - 1) * most), most)

    def key(self, name: str) -> bool:
        if name in ("Left", "Right"):
            value, most = self.value_and_most()
            self._set(value + (1 if name == "Right" else -1), most)
        return name in ("Left", "Right")

    def _set(self, value: int, most: int) -> None:
        if self.enabled:
            self.change(min(most, max(0, value)), most)


class SpeedSlider(Slider):
    name = "speed"

    def __init__(self, mode: Mode, keys: str) -> None:
        super().__init__(mode)
        self._keys = keys

    @property
    def tip(self) -> str:
        return say("tip.speed", rate=round(self._playback.rate), keys=self._keys)

    def track(self) -> Rect:
        return self.rect.inflate(-self.rect.h // 2, 0)

    def value_and_most(self) -> tuple[int, int]:
        return self._playback.speed, SPEEDS - 1

    def change(self, value: int, most: int) -> None:
        self._playback.speed = value

    def look(self) -> object:
        return self._playback.speed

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
    name = "timeline"
    timeline: Timeline  # as of this frame

    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._renderer = TimelineRenderer()

    @property
    def tip(self) -> str:
        return say("tip.timeline")

    def value_and_most(self) -> tuple[int, int]:
        return self._mode.step_number, span(self._mode.workspace.searches, is_secret=not self.enabled)

    def change(self, value: int, most: int) -> None:
        self._playback.jump(END if value == most else Position(value))

    def changes(self, p: Painter, hovered: bool) -> list[Rect]:
        self.timeline = timeline_at(self._mode.workspace.searches, self._mode.step_number, not self.enabled)
        return self._renderer.update(p, self.rect, self.timeline)

    def draw(self, p: Painter, hovered: bool) -> None:
        self._renderer.draw(p, self.rect)
