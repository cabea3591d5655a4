"""What a search is called, and which of the locales' phrases are true of it at one step."""

from collections.abc import Sequence

from mazeviz.replay.edits import shows_an_edit
from mazeviz.replay.search import Search, Setup
from mazeviz.replay.step import Step
from mazeviz.words import Text, first_worded, is_worded, say

_ARROWS = {"R": "→", "D": "↓", "L": "←", "U": "↑"}


def phrase(step: Step, key: str, /, **values: object) -> Text:
    """The search's own wording if it has one, else its container's, else the common one.

    Their reasons hold only for a search that does what it is meant to. An edited one gets bare facts.
    """
    algorithm = step.search.algorithm
    scopes = [f"container.{step.container}", "story"]
    if step.container == algorithm.container:
        scopes.insert(0, f"search.{algorithm.name}")
    if is_worded(f"edited.{key}") and shows_an_edit(step):
        scopes.insert(0, "edited")
    return Text(first_worded(scopes, key), box=Text(f"container.{step.container}.noun"), **values)


def order_name(order: str) -> str:
    return say("order.name", directions=[Text(f"direction.{letter}") for letter in order]).capitalize()


def order_label(setup: Setup, short: bool) -> str:
    order = setup.tried_order
    return " ".join(_ARROWS[letter] for letter in order) if short else order_name(order)


def search_label(setup: Setup) -> str:
    return say(f"search.{setup.algorithm.name}.name")


def names_of(searches: Sequence[Search]) -> list[str]:
    """One algorithm under two neighbour orders is told apart by those."""
    setups = [search.setup for search in searches]
    if len({setup.algorithm.name for setup in setups}) == len(set(setups)):
        return list(map(search_label, setups))
    return [f"{search_label(setup)} {order_label(setup, short=True)}" for setup in setups]
