"""The timeline: the queue's length over the whole search, with the present marked."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Rect

from mazeviz.render.layout import cut
from mazeviz.render.painter import Painter
from mazeviz.render.theme import mix
from mazeviz.replay.trace import Trace
from mazeviz.words import say


def span(traces: Sequence[Trace], secret: bool = False) -> int:
    """The beats that the timeline's width stands for. While that is unknown, one for each open cell."""
    known = [trace.finished and not secret for trace in traces]
    ends = [
        t.last_beat if sure else max(t.open_cells, t.taken) for t, sure in zip(traces, known, strict=True)
    ]
    return max(1, *ends)


def draw_timeline(
    p: Painter, rect: Rect, traces: Sequence[Trace], beat: int, total: int, secret: bool
) -> None:
    """With `secret`, nothing after the present is drawn."""
    plot = rect.copy()
    p.text(_caption(traces, beat, secret), cut(plot, "bottom", p.px(17), p.px(2)), 12, p.theme.muted)
    if plot.w < 2:
        return
    beats = (np.arange(plot.w) * total // (plot.w - 1)).astype(np.int32)
    known = [min(beat, trace.taken) if secret else trace.taken for trace in traces]
    lengths = [
        np.where(beats <= last, trace.queue_lengths(np.minimum(beats, last)), 0)
        for trace, last in zip(traces, known, strict=True)
    ]
    tallest = max(1, *(int(length.max()) for length in lengths))
    now = min(plot.w - 1, round(beat * (plot.w - 1) / total))
    band = plot.h // len(traces)
    for trace, length in zip(traces, lengths, strict=True):
        lane = cut(plot, "top", band)
        heights = np.ceil(length * (lane.h - p.px(4)) / tallest).astype(np.int32)
        # 1 is the queue and 2 the path; each has 2 added once it is past.
        picture = (np.arange(lane.h, 0, -1)[:, None] <= heights).astype(np.uint8)
        if trace.finished and len(trace.path) and not secret:
            picture[-p.px(4) :, (beats > trace.taken) & (beats <= trace.last_beat)] = 2
        picture[:, :now] += 2 * (picture[:, :now] > 0).view(np.uint8)
        image = pygame.image.frombuffer(picture.data, lane.size, "P")
        theme = p.theme
        image.set_palette(
            [theme.card, theme.line, mix(theme.line, theme.path, 0.3), theme.queued, theme.path]
        )
        p.surface.blit(image, lane)
        p.fill(theme.line, Rect(lane.x, lane.bottom, lane.w, 1))
    p.box(
        Rect(rect.x + now - p.px(1.5), rect.y - p.px(1), p.px(3), band * len(traces) + p.px(4)),
        p.theme.accent,
    )


def _caption(traces: Sequence[Trace], beat: int, secret: bool) -> str:
    taken = max(trace.taken for trace in traces)
    if secret:
        return say("timeline.secret", beat=min(beat, taken))
    if running := [trace for trace in traces if not trace.finished]:
        share = min(trace.taken / (trace.search.cap or trace.open_cells) for trace in running)
        return say("timeline.searching", beat=beat, percent=min(99, int(100 * share)))
    return say("timeline.caption", beat=min(beat, taken), total=taken)
