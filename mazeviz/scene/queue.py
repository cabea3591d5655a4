"""The queue at one step, in the order in which its entries will leave."""

import numpy as np

from mazeviz.replay.search import Search
from mazeviz.replay.step import Step
from mazeviz.scene.parts import Chip, Queue
from mazeviz.scene.wording import phrase
from mazeviz.words import say

_CHIPS_AT_EACH_END = 20


def queue_at(step: Step, is_hidden: bool = False) -> Queue:
    space, name = step.search.space, phrase(step, "heading")
    current = None if is_hidden else step.current
    return Queue(
        heading=str(name) if is_hidden else say("queue.heading", name=name, count=f"{step.queue_length:,}"),
        rule=str(phrase(step, "rule")),
        current=_chip(step.search, current.node, current.distance) if current else None,
        chips=() if is_hidden else _waiting_chips(step),
        nodes=step.waiting_nodes,
        length=step.queue_length,
        taken=step.taken,
        is_hidden=is_hidden,
        note=say("queue.hidden" if is_hidden else "queue.empty"),
        widest_label=space.label(space.size - 1),
        captions=(say("queue.taken"), str(phrase(step, "first")), str(phrase(step, "last"))),
        more=say("queue.more", count="{}"),
    )


def _waiting_chips(step: Step) -> tuple[Chip, ...]:
    adds, numbers = step.search.trace.adds, step.waiting
    if len(numbers) > 2 * _CHIPS_AT_EACH_END:
        numbers = np.append(numbers[:_CHIPS_AT_EACH_END], numbers[-_CHIPS_AT_EACH_END:])
    nodes = adds.nodes(numbers)
    just_joined = numbers >= step.added - _just_joined(step)
    columns = (nodes, adds.distances(numbers), just_joined, step.repeats(nodes) > 0)
    return tuple(
        _chip(step.search, *row) for row in zip(*(column.tolist() for column in columns), strict=True)
    )


def _just_joined(step: Step) -> int:
    """All that a whole step added, or only the neighbour that is being tried."""
    if step.line and step.line.tried and step.stage == "line":
        return 0
    return int(step.tries[-1].verdict == "added") if step.stage == "try" else len(step.joined)


def _chip(search: Search, node: int, g: int, just_joined: bool = False, is_repeat: bool = False) -> Chip:
    ranks_by = search.algorithm.ranks_by
    h = search.space.estimate(node) if "h" in ranks_by else 0
    if "f" in ranks_by:
        figures, terse = f"g {g} · h {h} · f {g + h}", f"{g}+{h}={g + h}" if g + h < 100 else f"f = {g + h}"
    elif "h" in ranks_by:
        figures, terse = f"g {g} · h {h}", f"h = {h}"
    else:
        figures = terse = f"{ranks_by or 'd'} = {g}"
    return Chip(node, search.space.label(node), figures, terse, just_joined, is_repeat)
