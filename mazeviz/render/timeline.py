"""The timeline: the queue's length over the whole search, with the present marked."""

import numpy as np
import pygame
from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.render.theme import mix
from mazeviz.scene.parts import Timeline

_QUEUE, _PATH, _PAST = 1, 2, 2  # places in the palette; the last is added to the other two


def draw_caption(p: Painter, rect: Rect, caption: str) -> None:
    p.text(caption, rect, 12, p.theme.muted)


def plots_look(timeline: Timeline, width: int) -> object:
    """All that the picture of the plots depends on."""
    plots = [(plot.queue_lengths.tobytes(), plot.path_steps) for plot in timeline.plots]
    return plots, timeline.span, _now(timeline, width)


def _now(timeline: Timeline, width: int) -> int:
    return min(width - 1, round(timeline.step * (width - 1) / timeline.span))


def draw_plots(p: Painter, rect: Rect, timeline: Timeline) -> None:
    area, theme = rect.copy(), p.theme
    if area.w < 2:
        return
    across = np.arange(area.w)
    steps = across * timeline.span // (area.w - 1)
    lengths = [
        plot.queue_lengths[across * (len(plot.queue_lengths) - 1) // (area.w - 1)] for plot in timeline.plots
    ]
    tallest = max(1, int(np.max(lengths)))
    now = _now(timeline, area.w)
    height = area.h // len(timeline.plots)
    for plot, length in zip(timeline.plots, lengths, strict=True):
        band = cut(area, "top", height)
        heights = np.ceil(length * (height - p.px(4)) / tallest)
        picture = (np.arange(height, 0, -1)[:, None] <= heights) * np.uint8(_QUEUE)
        picture[-p.px(4) :, (steps >= plot.path_steps.start) & (steps < plot.path_steps.stop)] = _PATH
        picture[:, :now] += (picture[:, :now] > 0) * np.uint8(_PAST)
        image = pygame.image.frombuffer(picture.data, band.size, "P")
        image.set_palette(
            [theme.card, theme.line, mix(theme.line, theme.path, 0.3), theme.queued, theme.path]
        )
        p.surface.blit(image, band)
        p.fill(theme.line, Rect(band.x, band.bottom, band.w, 1))
    marker = Rect(rect.x + now - p.px(1.5), rect.y - p.px(1), p.px(3), height * len(timeline.plots) + p.px(4))
    p.box(marker, theme.accent)
