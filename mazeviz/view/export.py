"""Pictures for slides, through the window's own drawing code and with no display."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pygame
from pygame import Rect

from mazeviz.disk import replacing
from mazeviz.jobs import Job
from mazeviz.search.frame import Moment, Place
from mazeviz.teach.narration import narrate
from mazeviz.teach.run import Run
from mazeviz.view import layout
from mazeviz.view.board import Board, viewport
from mazeviz.view.camera import Camera
from mazeviz.view.cards import draw_legend, draw_sentence
from mazeviz.view.code_panel import CodePanel, listings_of
from mazeviz.view.painter import Painter
from mazeviz.view.queue_panel import QueuePanel
from mazeviz.view.theme import LIGHT, Theme
from mazeviz.words import say

SIZE = (1280, 720)
MOST_FRAMES = 120
_FRAME_MILLISECONDS, _REST_MILLISECONDS = 160, 3000


@dataclass(frozen=True)
class Slide:
    """How to picture a search."""

    run: Run
    board_only: bool = False
    theme: Theme = LIGHT
    listing: str = "python"

    def picture(self, place: Place) -> pygame.Surface:
        p = Painter(pygame.Surface(SIZE, depth=32), self.theme, 1.1)
        moment, area = Moment(self.run.trace, place), p.surface.get_rect()
        p.surface.fill(self.theme.card if self.board_only else self.theme.page)
        if not self.board_only:
            area = self._draw_panels(p, layout.stage(p.inset(area, 12, 12), p.scale), moment)
        view = viewport(p, area, (moment.trace.maze.rows, moment.trace.maze.cols), Camera())
        Board().draw(p, area, view, moment)
        if not self.board_only:
            return p.surface
        margins = Rect(view.window).move(-area.x, -area.y)
        wanted = view.shown.move(-margins.x, -margins.y)
        wanted.size = (wanted.w + area.w - margins.w, wanted.h + area.h - margins.h)
        return p.surface.subsurface(wanted.clip(area))

    def _draw_panels(self, p: Painter, stage: layout.Stage, moment: Moment) -> Rect:
        lane, search = stage.lanes[0], moment.trace.search
        QueuePanel().draw(p, lane.queue, moment)
        draw_sentence(p, stage.sentence, narrate(self.run, moment))
        if stage.code and stage.legend:
            draw_legend(p, stage.legend, moment)
            p.card(stage.code)
            code = p.inset(stage.code, 0, 8)
            heading = p.inset(layout.cut(code, "top", p.px(30)), 15, 0)
            p.text(say(f"search.{search.name}.name"), heading, 14, p.theme.accent, "bold")
            CodePanel().draw(
                p, code, moment, self.listing if self.listing in listings_of(search) else "python"
            )
        p.card(lane.board)
        return lane.board


def write_png(slide: Slide, place: Place, path: Path) -> Job[None]:
    yield from _search(slide.run)
    with replacing(path) as draft, draft.open("wb") as file:
        pygame.image.save(slide.picture(place), file, "png")


def write_gif(slide: Slide, path: Path) -> Job[None]:
    """Frames go to the file one by one, each holding only the pixels that changed."""
    from PIL import GifImagePlugin, Image

    def image(beat: int) -> Image.Image:
        surface = slide.picture(Place(beat))
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

    yield from _search(slide.run)
    beats = sampled_beats(slide.run.trace.last_beat)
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


def _search(run: Run) -> Iterator[float]:
    while not run.finished:
        run.work(0)
        yield 0
