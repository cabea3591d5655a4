"""The queue at one step, in the order in which its entries will leave."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from mazeviz.scene.parts import Chip, Queue
from mazeviz.scene.spots import spot_of
from mazeviz.scene.wording import phrase
from mazeviz.search.space import Ints
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.words import say

CHIPS_AT_EACH_END = 20
_MOST_MOVES = 8
_ITEMS_MEASURED = 500
_WIDEST_CHIP = 16  # letters


def queue_at(
    step: Step, is_hidden: bool = False, hides_ranks: bool = False, at_each_end: int = CHIPS_AT_EACH_END
) -> Queue:
    search, name = step.search, phrase(step, "heading")
    current = None if is_hidden else step.current
    is_by_age = hides_ranks and step.container in ("heap", "unknown")
    waiting = np.sort(step.waiting) if is_by_age else step.waiting
    ends = (
        (say("queue.oldest"), say("queue.newest"))
        if is_by_age
        else (phrase(step, "first"), phrase(step, "last"))
    )
    queue = Queue(
        heading=str(name) if is_hidden else say("queue.heading", name=name, count=f"{step.queue_length:,}"),
        rule=str(phrase(step, "rule")),
        current=_chip(search, current.node, current.distance) if current else None,
        chips=() if is_hidden else _chips(step, waiting, at_each_end),
        nodes=search.trace.adds.nodes(waiting) if is_by_age else step.waiting_nodes,
        length=step.queue_length,
        taken=step.taken,
        is_hidden=is_hidden,
        note=say("queue.hidden" if is_hidden else "queue.empty"),
        widest_label=search.space.widest_label[:_WIDEST_CHIP],
        captions=(str(phrase(step, "taken")), str(ends[0]), str(ends[1])),
        more=say("queue.more", count="{}"),
    )
    if texts := search.algorithm.texts:
        taken = queue.current and queue.current._replace(label=texts.taken[step.number - 1])
        widest = max(texts.added[:_ITEMS_MEASURED], key=len, default="")[:_WIDEST_CHIP]
        note = say("queue.not_reported") if is_hidden else queue.note
        return replace(queue, current=taken, widest_label=widest, note=note)
    if is_hidden or not search.algorithm.is_two_sided:
        return queue
    from_a_goal = search.are_from_a_goal(queue.nodes)
    sides = (
        _side(step, queue, "start", waiting[~from_a_goal], at_each_end),
        _side(step, queue, "goal", waiting[from_a_goal], at_each_end),
    )
    return replace(queue, sides=sides)


def moves_made(step: Step, walk: Sequence[int]) -> Queue:
    """Return what stands in the queue's place while a student tries a puzzle by hand."""
    space = step.search.puzzle
    names = [
        space.move_name(node, near) or space.label(near) for node, near in pairwise(walk[-_MOST_MOVES - 1 :])
    ]
    heading, note = (
        say("hand.so_far", count=len(walk) - 1),
        say("unit.comma").join(["…"] * (len(walk) > _MOST_MOVES + 1) + names),
    )
    return replace(queue_at(step, is_hidden=True), heading=heading, rule="", note=note)


def _side(step: Step, both: Queue, end: str, waiting: Ints, at_each_end: int) -> Queue:
    nodes, chips = step.search.trace.adds.nodes(waiting), _chips(step, waiting, at_each_end)
    return replace(both, heading=say(f"queue.from_{end}"), chips=chips, nodes=nodes, length=len(nodes))


def _chips(step: Step, numbers: Ints, at_each_end: int) -> tuple[Chip, ...]:
    adds = step.search.trace.adds
    if len(numbers) > 2 * at_each_end:
        numbers = np.append(numbers[:at_each_end], numbers[-at_each_end:])
    nodes = adds.nodes(numbers)
    just_joined = numbers >= step.added - _just_joined(step)
    columns = (nodes, adds.distances(numbers), just_joined, step.repeats(nodes) > 0)
    chips = (_chip(step.search, *row) for row in zip(*(column.tolist() for column in columns), strict=True))
    if texts := step.search.algorithm.texts:  # a student's items may differ where their cells are the same
        labels = (texts.added[number] for number in numbers.tolist())
        chips = (
            chip._replace(label=label, is_repeat=False) for chip, label in zip(chips, labels, strict=True)
        )
    return tuple(chips)


def _just_joined(step: Step) -> int:
    """Count the entries to mark as new: all that a whole step added, or only the neighbour being tried."""
    if step.line and step.line.tried and step.stage == "line":
        return 0
    return int(step.tries[-1].verdict == "added") if step.stage in ("try", "scan") else len(step.joined)


def _chip(search: Search, node: int, g: int, just_joined: bool = False, is_repeat: bool = False) -> Chip:
    ranks_by = search.algorithm.ranks_by
    h = search.space.estimate(node) if "h" in ranks_by else 0
    if "f" in ranks_by:
        figures, terse = f"g {g} · h {h} · f {g + h}", f"{g}+{h}={g + h}" if g + h < 100 else f"f = {g + h}"
    elif "h" in ranks_by:
        figures, terse = f"g {g} · h {h}", f"h = {h}"
    else:
        kind = "cost" if search.algorithm.weighs else "distance"
        figures = terse = str(search.problem.text(f"queue.{kind}", amount=str(search.as_shown(g))))
    return Chip(node, spot_of(search, node), search.space.label(node), figures, terse, just_joined, is_repeat)
