"""Where two searches of one maze first part ways."""

from collections.abc import Sequence

import numpy as np

from mazeviz.scene.parts import Ring, Scene, Sentence
from mazeviz.scene.spots import ring_at, spot_of
from mazeviz.scene.wording import names_of, text_for
from mazeviz.trace.log import count_leading
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from mazeviz.trace.trace import Trace
from mazeviz.words import Text, say

_MOST_NAMED = 6


def first_difference(left: Trace, right: Trace) -> int | None:
    """Return the first step at which two finished searches take different nodes, or add different ones."""
    shared = min(left.taken, right.taken)
    steps = [] if left.taken == right.taken else [shared + 1]

    takes = slice(shared)
    same_takes = count_leading(left.takes.nodes(takes) == right.takes.nodes(takes))
    if same_takes < shared:
        steps.append(same_takes + 1)

    every_step = np.arange(shared + 1, dtype=np.int32)
    same_lengths = count_leading(left.queue_lengths(every_step) == right.queue_lengths(every_step))
    if same_lengths <= shared:
        steps.append(same_lengths)

    adds = slice(min(left.added, right.added))
    same_adds = count_leading(left.adds.nodes(adds) == right.adds.nodes(adds))
    if same_adds < adds.stop:
        steps += [trace.step_that_adds(same_adds + 1) for trace in (left, right)]
    return min(steps, default=None)


def describe(left: Step, right: Step) -> Sentence:
    """Say what differs, at the first step that does."""
    label, nothing = left.search.space.label, Text("compare.nothing")
    title = say("compare.first", step=max(left.number, right.number))
    taken = [label(step.current.node) if step.current else nothing for step in (left, right)]
    first, second = names_of([left.search, right.search])
    if taken[0] != taken[1]:
        return Sentence(
            title, say("compare.takes", first=first, second=second, left=taken[0], right=taken[1])
        )
    if left.number == right.number == 0:
        starts = [
            [label(node) for node in step.waiting_nodes[:_MOST_NAMED].tolist()] or nothing
            for step in (left, right)
        ]
        return Sentence(
            title, say("compare.starts", first=first, second=second, left=starts[0], right=starts[1])
        )
    joined = [[label(node) for node in step.joined] or nothing for step in (left, right)]
    return Sentence(
        title, say("compare.adds", cell=taken[0], first=first, second=second, left=joined[0], right=joined[1])
    )


def comparison(
    searches: Sequence[Search], scenes: Sequence[Scene], step: int, difference: int | None
) -> Sentence:
    """Say how two finished searches stand to each other.

    `difference` is the first step at which they differ.
    """
    if step == max(search.trace.last_step for search in searches):
        return side_by_side(searches, scenes)
    if step == difference:
        return describe(*(Step(search, Position(step)) for search in searches))
    key = "same" if difference is None else "before" if step < difference else "after"
    why = text_for(searches[0], f"compare.{key}.why")
    return Sentence(say(f"compare.{key}.title", step=difference), str(why))


def rings_of_difference(step: Step) -> list[Ring]:
    return [ring_at(spot_of(step.search, step.current.node), "ink")] if step.current else []


def side_by_side(searches: Sequence[Search], scenes: Sequence[Scene]) -> Sentence:
    """Say why each search did what it has just done."""
    named = zip(names_of(searches), scenes, strict=True)
    first, second = (say("compare.why", name=name, why=scene.sentence.why) for name, scene in named)
    return Sentence(first, second, has_title=False)
