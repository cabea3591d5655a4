"""The figures under the code, or under each of two searches."""

from mazeviz.scene.parts import LAND, Figure, State
from mazeviz.trace.step import Step
from mazeviz.words import say


def state_counts(step: Step) -> tuple[Figure, ...]:
    """Return how many open nodes are in each of the four states.

    The queue is counted as its heading counts it: a node that waits twice is two entries.
    """
    trace = step.search.trace
    visited = trace.adds.distinct_nodes(step.added)
    taken = trace.takes.distinct_nodes(step.taken)
    current = 1 if step.current else 0
    counts = {
        State.DONE: taken - current,
        State.CURRENT: current,
        State.QUEUED: step.queue_length,
        State.UNSEEN: step.search.space.open_nodes - visited,
    }
    if step.search.space.is_lazy:
        del counts[State.UNSEEN]  # nobody knows how many there are
    tints = {State.UNSEEN: LAND} if step.search.problem.has_land else {}
    return tuple(
        Figure(say(f"state.{state.name.lower()}"), f"{count:,}", state, tints.get(state, 0))
        for state, count in counts.items()
    )


def tally(step: Step) -> tuple[Figure, ...]:
    """Return the work done so far, and once it is known, the result."""
    trace = step.search.trace
    has_path = trace.has_path_by(step.number)
    amounts: dict[str, float | None] = {
        "taken": step.taken,
        "added": step.added,
        "longest": max(step.queue_length, trace.longest_queue(max(0, step.taken - 1))),
    }
    if step.search.space.seeks_a_goal:
        amounts |= {
            "moves": trace.moves if has_path else None,
            "cost": step.search.cost if has_path else None,
        }
    else:
        amounts["answer"] = step.search.problem.amount(step.search) if step.stage == "result" else None
    return tuple(
        Figure(str(step.search.problem.text(f"tally.{name}")), "–" if amount is None else f"{amount:,}")
        for name, amount in amounts.items()
    )
