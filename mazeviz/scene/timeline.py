"""The timeline: the queue's length over the whole of one search, or of two."""

from collections.abc import Sequence

import numpy as np

from mazeviz.scene.parts import Plot, Timeline
from mazeviz.scene.wording import text_for
from mazeviz.trace.search import Search

_MOST_SAMPLES = 2048


def span(searches: Sequence[Search], is_secret: bool) -> int:
    """Return the steps that the timeline's width stands for.

    While that is unknown, each open node counts one.
    """
    ends = [
        search.trace.last_step
        if search.trace.finished and not is_secret
        else max(search.space.open_nodes, search.trace.taken)
        for search in searches
    ]
    return max(1, *ends)


def timeline_at(
    searches: Sequence[Search], step: int, is_secret: bool, most_samples: int = _MOST_SAMPLES
) -> Timeline:
    """Make the timeline. A secret one shows nothing after the present."""
    total = span(searches, is_secret)
    samples = min(total + 1, most_samples)
    steps = (np.arange(samples) * total // (samples - 1)).astype(np.int32)
    plots = []
    for trace in (search.trace for search in searches):
        known = min(step, trace.taken) if is_secret else trace.taken
        lengths = np.zeros(samples, np.int32)
        count = steps.searchsorted(np.int32(known), "right")
        lengths[:count] = trace.queue_lengths(steps[:count])
        shows_path = len(trace.path) > 0 and not is_secret
        plots.append(Plot(lengths, range(trace.taken + 1, trace.last_step + 1) if shows_path else range(0)))
    return Timeline(tuple(plots), step, total, caption_at(searches, step, is_secret))


def caption_at(searches: Sequence[Search], step: int, is_secret: bool) -> str:
    taken = max(search.trace.taken for search in searches)
    if is_secret:
        return str(text_for(searches[0], "timeline.secret", step=min(step, taken)))
    if running := [search for search in searches if not search.trace.finished]:
        percent = int(100 * min(search.share_done for search in running))
        return str(text_for(searches[0], "timeline.searching", step=step, percent=min(99, percent)))
    return str(text_for(searches[0], "timeline.caption", step=min(step, taken), total=taken))
