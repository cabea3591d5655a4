"""Signs that a search has been edited: things that its algorithm, as shipped, never does."""

from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from mazeviz.trace.trace import SearchError
from mazeviz.trace.tries import Try

_STEPS_LOOKED_AT = 200


def shows_an_edit(step: Step) -> bool:
    search, algorithm = step.search, step.search.algorithm
    return (
        step.container != algorithm.container
        or (search.trace.adds.has_repeats and not algorithm.repeats)
        or _ends_otherwise(search)
        or _breaks_its_promise(search)
        or not all(_is_usual(step, turn, tried) for turn, tried in enumerate(step.tries))
    )


def is_edited(search: Search) -> bool:
    """Tell whether the first steps of a search show an edit."""
    numbers = range(min(search.trace.taken, _STEPS_LOOKED_AT) + 1)
    return any(shows_an_edit(Step(search, Position(number))) for number in numbers)


def _ends_otherwise(search: Search) -> bool:
    """Tell whether a search ends wrongly.

    It should stop on taking a goal or, with none or in a flood, when nothing waits.
    """
    trace = search.trace
    if search.recorder.failure:
        return isinstance(search.recorder.failure, SearchError)
    if not trace.finished or search.recorder.capped:
        return search.recorder.capped and not search.algorithm.runs_away
    if search.algorithm.is_two_sided or search.algorithm.meets:
        return False
    if trace.moves is None or search.floods:
        return trace.added > trace.taken
    return trace.goal_step != trace.taken


def _breaks_its_promise(search: Search) -> bool:
    """Tell whether a search's distances fail to prove its path the best."""
    promise = search.algorithm.promises
    if promise is None or not (search.finished and search.least[promise].is_known):
        return False
    if "estimates" in search.algorithm.needs and not search.space.trusts_estimates:
        return False  # a longer path is then the estimate's fault
    if search.algorithm.is_two_sided:  # half of its distances are from the goal, so they prove nothing
        return search.trace.moves != search.least[promise].amount
    return not search.least[promise].is_proved


def _is_usual(step: Step, turn: int, tried: Try) -> bool:
    """Tell whether a try went as usual.

    An open neighbour joins in its turn unless it was seen, at the price of one move.
    """
    if tried.verdict != "added" or tried.is_for_a_start:
        return tried.verdict != "passed"
    search = step.search
    current = search.trace.takes[step.number - 1]
    entry = search.trace.adds[tried.added - 1]
    in_turn = search.neighbours(current.node)[turn : turn + 1] == [tried.neighbour]
    if not in_turn or tried.neighbour.obstacle:
        return False
    price = search.price(current.node, entry.node)
    return entry.parent == current.node and entry.distance == current.distance + price
