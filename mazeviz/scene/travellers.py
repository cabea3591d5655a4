"""Which cells move between the board and the queue, from one moment of a search to the next."""

from mazeviz.scene.parts import Traveller
from mazeviz.scene.spots import spot_of
from mazeviz.trace.step import Step


def travellers(before: Step, after: Step) -> list[Traveller] | None:
    """In the order in which they move. None where time did not go on by at most one take."""
    search, space = after.search, after.search.space
    takes, adds = range(before.taken, after.taken), range(before.added, after.added)
    is_forwards = before.search is search and before.taken <= after.taken and before.added <= after.added
    if not is_forwards or len(takes) > 1 or len(adds) > space.most_neighbours:
        return None
    moving = [(search.trace.takes[number].node, False) for number in takes]
    moving += [(search.trace.adds[number].node, True) for number in adds]
    return [Traveller(node, spot_of(search, node), space.label(node), joins) for node, joins in moving]
