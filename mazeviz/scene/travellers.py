"""Which cells move between the board and the queue, from one moment of a search to the next."""

from mazeviz.scene.parts import Traveller
from mazeviz.scene.spots import spot_of
from mazeviz.trace.step import Step


def travellers(step: Step, taken: int, added: int) -> list[Traveller] | None:
    """List the nodes that have left or joined since so many takes and adds.

    Return None if time went backwards, or on by more than one take.
    """
    search, space = step.search, step.search.space
    takes, adds = range(taken, step.taken), range(added, step.added)
    if taken > step.taken or added > step.added or len(takes) > 1 or len(adds) > space.most_neighbours:
        return None
    moving = [(search.trace.takes[number].node, False) for number in takes]
    moving += [(search.trace.adds[number].node, True) for number in adds]
    return [Traveller(node, spot_of(search, node), space.label(node), joins) for node, joins in moving]
