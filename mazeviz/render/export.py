"""Pictures for slides, through the window's own drawing code and with no display."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
import pygame
from pygame import Rect

from mazeviz.disk import replacing
from mazeviz.jobs import Job
from mazeviz.render import layout
from mazeviz.render.board import Board, viewport
from mazeviz.render.camera import Camera
from mazeviz.render.cards import draw_banner, draw_legend, draw_sentence, draw_tally
from mazeviz.render.code_panel import CodePanel, listings_of
from mazeviz.render.painter import Painter
from mazeviz.render.queue_panel import QueuePanel
from mazeviz.render.theme import LIGHT, Theme
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.search import Search
from mazeviz.scene.difference import side_by_side
from mazeviz.scene.sentence import Sentence, narrate
from mazeviz.words import say

SIZE = (1280, 720)
MOST_FRAMES = 120
_FRAME_MILLISECONDS, _REST_MILLISECONDS = 160, 3000


@dataclass(frozen=True)
class Slide:
    """How to picture one search, or two side by side."""

    searches: Sequence[Search]
    board_only: bool = False
    theme: Theme = LIGHT
    listing: str = "python"

    def picture(self, position: Position) -> pygame.Surface:
        p = Painter(pygame.Surface(SIZE, depth=32), self.theme, 1.1)
        moments, area = [Moment(run.trace, position) for run in self.searches], p.surface.get_rect()
        p.surface.fill(self.theme.card if self.board_only else self.theme.page)
        if self.board_only:
            used = list(map(partial(_draw_board, p), layout.columns(area, len(moments)), moments))
            return p.surface.subsurface(used[0].unionall(used).clip(area))
        panels = layout.panels(p.inset(area, 12, 12), p.scale, len(moments))
        stories = list(map(narrate, self.searches, moments))
        for side, moment, sentence in zip(panels.searches, moments, stories, strict=True):
            _draw_lane(p, side, moment, sentence)
        if len(moments) == 1:
            self._draw_side(p, panels, moments[0], stories[0])
        else:
            p.card(panels.side)
            draw_banner(p, panels.side, side_by_side(*stories), equals=True)
        return p.surface

    def _draw_side(self, p: Painter, panels: layout.Panels, moment: Moment, sentence: Sentence) -> None:
        search = moment.trace.search
        draw_sentence(p, panels.sentence, sentence)
        if panels.code and panels.legend:
            draw_legend(p, panels.legend, moment)
            p.card(panels.code)
            code = p.inset(panels.code, 0, 8)
            heading = p.inset(layout.cut(code, "top", p.px(30)), 15, 0)
            p.text(say(f"search.{search.name}.name"), heading, 14, p.theme.accent, "bold")
            CodePanel().draw(
                p, code, moment, self.listing if self.listing in listings_of(search) else "python"
            )


def _draw_lane(p: Painter, side: layout.SearchRects, moment: Moment, sentence: Sentence) -> None:
    p.card(side.board)
    _draw_board(p, side.board, moment)
    QueuePanel().draw(p, side.queue, moment)
    if side.header and side.tally:
        header = side.header.copy()
        name = p.text(say(f"search.{moment.trace.search.name}.name"), header, 15, p.theme.accent, "bold")
        layout.cut(header, "left", name.w, p.px(14))
        p.text(str(sentence.title), header)
        draw_tally(p, side.tally, moment)


def _draw_board(p: Painter, area: Rect, moment: Moment) -> Rect:
    """Returns the part of the area that the maze and its numbers take."""
    view = viewport(p, area, (moment.trace.maze.rows, moment.trace.maze.cols), Camera())
    Board().draw(p, area, view, moment)
    x, y, width, height = view.window
    shown = view.shown.move(area.x - x, area.y - y)
    return Rect(shown.topleft, (shown.w + area.w - width, shown.h + area.h - height))


def write_png(slide: Slide, position: Position, path: Path) -> Job[None]:
    yield from _search(slide.searches)
    with replacing(path) as draft, draft.open("wb") as file:
        pygame.image.save(slide.picture(position), file, "png")


def write_gif(slide: Slide, path: Path) -> Job[None]:
    """Frames go to the file one by one, each holding only the pixels that changed."""
    from PIL import GifImagePlugin, Image

    def image(beat: int) -> Image.Image:
        surface = slide.picture(Position(beat))
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

    yield from _search(slide.searches)
    beats = sampled_beats(max(run.trace.last_beat for run in slide.searches))
    unchanged = 255  # the one colour that the palette leaves free
    samples = np.vstack([np.asarray(image(beats[(len(beats) - 1) * part // 4])) for part in range(5)])
    palette = Image.fromarray(samples).quantize(unchanged, Image.Quantize.MAXCOVERAGE)
    previous = None
    with replacing(path) as draft, draft.open("wb") as file:
        for count, beat in enumerate(beats):
            yield count / len(beats)
            frame = image(beat).quantize(palette=palette, dither=Image.Dither.NONE)
            pixels = np.asarray(frame)
            if previous is None:
                frame.putpalette(bytes(palette.getpalette() or []).ljust(3 * 256, b"\0"))
                file.writelines(GifImagePlugin.getheader(frame, info={"loop": 0})[0])
            else:
                frame.frombytes(np.where(pixels == previous, unchanged, pixels).astype(np.uint8).tobytes())
            wait = _REST_MILLISECONDS if beat == beats[-1] else _FRAME_MILLISECONDS
            file.writelines(GifImagePlugin.getdata(frame, duration=wait, transparency=unchanged, disposal=1))
            previous = pixels
        file.write(b";")


def sampled_beats(last: int) -> list[int]:
    """Every beat of a short run; of a long one, MOST_FRAMES evenly spaced from first to last."""
    count = min(MOST_FRAMES, last + 1)
    return [at * last // (count - 1) for at in range(count)]


def _search(searches: Sequence[Search]) -> Iterator[float]:
    for run in searches:
        while not run.finished:
            run.work(perf_counter() + 0.004)
            yield 0
