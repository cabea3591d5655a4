"""What a search came to, as the key of a sentence and the values for its blanks."""

from mazeviz.problems.problem import Conclusion
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step

_MOST_SIZES = 10


def islands_so_far(step: Step) -> int:
    return step.search.trace.origins.count(step.added) if step.search.scans else 0


def conclusion_of(step: Step) -> Conclusion | None:
    search = step.search
    has_ended = step.stage == "result" and not (search.recorder.failure or search.recorder.capped)
    return search.problem.conclusion(search) if has_ended else None


def kind_of_result(step: Step) -> str:
    search, trace = step.search, step.search.trace
    if search.recorder.failure:
        return "failed"
    if search.recorder.capped:
        return "capped"
    if not search.finished:
        return "judging"
    if conclusion := conclusion_of(step):
        return conclusion.key
    if not search.least["moves"].is_known:
        return "unchecked" if trace.moves is not None else "unchecked_none"
    if not search.space.seeks_a_goal:
        return _kind_without_a_goal(search)
    if search.space.has_a_buried_end():
        return "walled"
    fewest = search.least["moves"]
    if fewest.amount is None:
        return "exhausted" if fewest.is_proved and not step.queue_length else "no_path"
    if trace.moves is None:
        return "missed"
    if trace.moves == 0:
        return "no_moves"
    if search.space.is_weighted:
        return search.quality
    return "best" if search.quality == "both" else "longer"


def _kind_without_a_goal(search: Search) -> str:
    is_right = search.least["cost" if search.algorithm.weighs else "moves"].is_proved
    if search.scans:
        return "islands" if is_right else "miscounted"
    if not search.trace.added and not search.space.starts:
        return "startless"
    if not is_right:
        return "flood_not_least"
    return "some_unreached" if search.unreached else "all_reached"


def figures_of_result(step: Step) -> dict[str, object]:
    search, trace = step.search, step.search.trace
    if conclusion := conclusion_of(step):
        return dict(conclusion.values)
    least = {measure: least.amount for measure, least in search.least.items()}
    least_cost = least.get("cost")
    return {
        **({} if search.space.seeks_a_goal else _figures_of_a_flood(search)),
        "moves": trace.moves,
        "cost": search.cost,
        "taken": trace.taken,
        "added": trace.added,
        "cap": search.cap,
        "failure": search.recorder.failure,
        "fewest": least.get("moves"),
        "least": least_cost and search.space.weight(least_cost),
    }


def _figures_of_a_flood(search: Search) -> dict[str, object]:
    if not search.scans:
        return {"furthest": search.as_shown(search.trace.furthest), "unreached": search.unreached}
    sizes = search.island_sizes
    return {
        "islands": len(sizes),
        "sizes": [*sizes[:_MOST_SIZES], *["…"] * (len(sizes) > _MOST_SIZES)] or ["–"],
    }
