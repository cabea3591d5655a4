"""What a search is called, and which of the locales' phrases are true of it at one step."""

import re
from collections.abc import Sequence

from mazeviz.problems.setup import Setup
from mazeviz.trace.edits import shows_an_edit
from mazeviz.trace.search import Search
from mazeviz.trace.step import Step
from mazeviz.words import Text, catalogue, first_worded, is_worded, say

_ARROWS = {"R": "→", "D": "↓", "L": "←", "U": "↑"}


class Reworded(Text):
    """The locales speak of cells. The same sentences hold of a graph's nodes, and of a puzzle's states."""

    def template(self, code: str) -> str:
        noun = self.values["noun"]
        cell, word = catalogue(code)["noun.cell"], catalogue(code)[f"noun.{noun}"]
        template = super().template(code).replace(":cell}", f":{noun}}}").replace(cell.title(), word.title())
        return re.sub(rf"(?<!\{{){cell}", word, template)


def text_for(search: Search, key: str, /, **values: object) -> Text:
    """Word a phrase for this search's problem, with its own word for "cell"."""
    text, noun = search.problem.text(key, **values), search.problem.noun
    return text if noun == "cell" or text.key.startswith("problem.") else Reworded(key, noun=noun, **values)


def phrase(step: Step, key: str, /, **values: object) -> Text:
    """Return a phrase in the search's own wording, or else its problem's, its container's or the common one.

    Their reasons hold only for a search that does what it is meant to. An edited one gets bare facts.
    """
    name, problem = step.search.algorithm.name, step.search.problem
    scopes = [*problem.scopes, f"container.{step.container}", "story"]
    if step.container == step.search.algorithm.container:
        scopes[:0] = [*(f"{scope}.{name}" for scope in problem.scopes), f"search.{name}"]
    if is_worded(f"edited.{key}") and shows_an_edit(step):
        scopes.insert(0, "edited")
    box = Text(f"container.{step.container}.noun")
    return text_for(step.search, first_worded(scopes, key), box=box, **values)


def rules_of_moving(setup: Setup) -> list[Text]:
    """Return what it takes to know the order of the neighbours."""
    if not setup.problem.has_directions:
        return [setup.problem.text("quiz.ascending")]
    if setup.rules.moves == "knight":
        return [Text("quiz.knight")]
    further = {"4": [], "8": ["quiz.diagonals"], "8-strict": ["quiz.strict_diagonals"]}[setup.rules.moves]
    return [Text("quiz.order", order=order_name(setup.rules.order)), *map(Text, further)]


def has_an_order(setup: Setup) -> bool:
    """Whether the order of the four directions makes a difference."""
    return setup.problem.has_directions and setup.rules.moves != "knight"


def order_name(order: str) -> str:
    return say("order.name", directions=[Text(f"direction.{letter}") for letter in order]).capitalize()


def order_label(setup: Setup, short: bool) -> str:
    order = setup.rules.order
    return " ".join(_ARROWS[letter] for letter in order) if short else order_name(order)


def search_label(setup: Setup) -> str:
    return say(f"search.{setup.algorithm.name}.name")


def names_of(searches: Sequence[Search]) -> list[str]:
    """Name the searches. One algorithm under two neighbour orders is told apart by those."""
    setups = [search.setup for search in searches]
    if len({setup.algorithm.name for setup in setups}) == len(set(setups)):
        return list(map(search_label, setups))
    return [f"{search_label(setup)} {order_label(setup, short=True)}" for setup in setups]
