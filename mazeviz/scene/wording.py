"""Which of the locales' phrases are true of a search at one step."""

from mazeviz.replay.edits import shows_an_edit
from mazeviz.replay.step import Step
from mazeviz.words import Text, first_worded, is_worded, say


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
