"""The timeline: the queue's length over the whole search, with the present marked."""

import numpy as np
import pygame
from pygame import Rect

from mazeviz.render.painter import Painter
from mazeviz.scene.parts import Timeline
from mazeviz.style.theme import mix

_AXIS, _QUEUE, _PATH = 1, 2, 3  # places in the palette


def draw_timeline(p: Painter, rect: Rect, timeline: Timeline) -> None:
    theme, picture, last = p.theme, _plots(timeline, rect.size, p.px(4)), rect.w - 1
    now = min(last, round(timeline.step * last / timeline.span))
    picture.set_palette([theme.card, theme.line, theme.line, mix(theme.line, theme.path, 0.3)])
    p.surface.blit(picture, rect)
    picture.set_palette([theme.card, theme.line, theme.queued, theme.path])
    p.surface.blit(picture, rect, (0, 0, now, picture.get_height()))
    p.box(Rect(rect.x + now - p.px(1.5), rect.y - p.px(1), p.px(3), rect.h + p.px(4)), theme.accent)


def _plots(timeline: Timeline, size: tuple[int, int], path_height: int) -> pygame.Surface:
    """Draw the plots one above the other, to the same scale."""
    width, height = size[0], size[1] // len(timeline.plots)
    across, last = np.arange(width), max(1, width - 1)
    steps = across * timeline.span // last
    lengths = [plot.queue_lengths[across * (len(plot.queue_lengths) - 1) // last] for plot in timeline.plots]
    tallest = max(1, int(np.max(lengths)))
    bands = []
    for plot, length in zip(timeline.plots, lengths, strict=True):
        heights = np.ceil(length * (height - path_height) / tallest).astype(np.int16)
        band = (np.arange(height, 0, -1, dtype=np.int16)[:, None] <= heights) * np.uint8(_QUEUE)
        band[-path_height:, (steps >= plot.path_steps.start) & (steps < plot.path_steps.stop)] = _PATH
        bands.append(band)
    picture = np.vstack([*bands, np.zeros(width, np.uint8)])
    picture[height::height] = _AXIS
    return pygame.image.frombytes(picture.tobytes(), picture.shape[::-1], "P")
