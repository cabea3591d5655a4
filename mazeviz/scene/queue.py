"""The queue at one step, in the order in which its entries will leave."""

import numpy as np

from mazeviz.replay.log import Entry
from mazeviz.replay.search import Search
from mazeviz.replay.step import Step
from mazeviz.scene.parts import Chip, Queue
from mazeviz.scene.wording import phrase
from mazeviz.words import say

_CHIPS_AT_EACH_END = 20


def queue_at(step: Step, is_hidden: bool = False) -> Queue:
    space, name = step.search.space, phrase(step, "heading")
    return Queue(
        heading=str(name) if is_hidden else say("queue.heading", name=name, count=step.queue_length),
        rule=str(phrase(step, "rule")),
        current=_chip(step.search, step.current) if step.current and not is_hidden else None,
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
    first_new = step.added - _just_joined(step)
    repeats = step.repeats(adds.nodes(numbers))
    return tuple(
        _chip(step.search, adds[number])._replace(just_joined=number >= first_new, is_repeat=count > 0)
        for number, count in zip(numbers.tolist(), repeats.tolist(), strict=True)
    )


def _just_joined(step: Step) -> int:
    """All that a whole step added, or the one of this line."""
    return int(step.tries[-1].verdict == "added") if step.stage == "try" else len(step.joined)


def _chip(search: Search, entry: Entry) -> Chip:
    ranks_by, g = search.algorithm.ranks_by, entry.distance
    h = search.space.estimate(entry.node)
    if "f" in ranks_by:
        figures, terse = f"g {g} · h {h} · f {g + h}", f"{g}+{h}={g + h}"
    elif "h" in ranks_by:
        figures, terse = f"g {g} · h {h}", f"h = {h}"
    else:
        figures = terse = f"{ranks_by or 'd'} = {g}"
    return Chip(entry.node, search.space.label(entry.node), figures, terse)
