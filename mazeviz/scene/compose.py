"""From a step of a search to its Scene."""

from dataclasses import replace
from typing import NamedTuple

from mazeviz.problems.setup import Setup
from mazeviz.scene.board import board_at
from mazeviz.scene.code import code_at
from mazeviz.scene.counters import state_counts, tally
from mazeviz.scene.network import network_at
from mazeviz.scene.parts import Board, Code, Crop, Diagram, Scene
from mazeviz.scene.queue import CHIPS_AT_EACH_END, moves_made, queue_at
from mazeviz.scene.sentence import sentence_at
from mazeviz.scene.spots import states_reached
from mazeviz.scene.state_rows import by_hand_at
from mazeviz.scene.state_tree import state_tree_at
from mazeviz.scene.tree import tree_at
from mazeviz.trace.step import Step
from mazeviz.words import say


class Choices(NamedTuple):
    """What the viewer has chosen, as far as a Scene depends on it."""

    crop: Crop | None = None  # None is the whole maze
    is_close: bool = True  # enough for distances and parents to be read
    listing: str | None = None
    rival: Setup | None = None  # the search whose listing this one is compared with
    by_layer: bool = False
    hides_queue: bool = False
    is_asking: bool = False  # in Predict, so nothing may give the answer away
    chips_at_each_end: int = CHIPS_AT_EACH_END  # of a long queue
    is_compared: bool = False
    states: tuple[int, ...] = (0,)  # whose boards are shown
    as_tree: bool = False
    other_edges: bool = False  # of a graph, in its tree
    source: Code | None = None  # a student's, in the place of a listing
    walk: tuple[int, ...] = ()  # the states that a student has been to by hand, in the place of the search


def scene_at(step: Step, choices: Choices) -> Scene:
    diagram = _diagram(step, choices)
    states = () if diagram else choices.states
    return Scene(
        name=say(f"search.{step.search.algorithm.name}.name"),
        boards=_boards(step, choices, states),
        diagram=diagram,
        queue=moves_made(step, choices.walk)
        if choices.walk
        else queue_at(step, choices.hides_queue, choices.is_asking, choices.chips_at_each_end),
        sentence=sentence_at(step, choices.by_layer),
        code=_code(step, choices),
        counters=tally(step) if choices.is_compared else state_counts(step),
    )


def _code(step: Step, choices: Choices) -> Code | None:
    if not choices.listing or step.search.algorithm.is_followed:
        return choices.source
    return code_at(step, choices.listing, choices.rival)


def _boards(step: Step, choices: Choices, states: tuple[int, ...]) -> tuple[Board, ...]:
    """Make the boards of these states. Where some are left out, each title says which of them all it is."""
    boards = tuple(board_at(step, choices.crop, choices.is_close, state) for state in states)
    reached = states_reached(step) if boards else []
    if len(reached) <= len(boards) or not set(states) <= set(reached):
        return boards
    return tuple(
        replace(
            board,
            title=say(
                "board.one_of", title=board.title, number=reached.index(board.state) + 1, count=len(reached)
            ),
        )
        for board in boards
    )


def _diagram(step: Step, choices: Choices) -> Diagram | None:
    picture = step.search.problem.picture
    if picture == "states":
        return (
            by_hand_at(step, choices.walk)
            if choices.walk
            else state_tree_at(step, choices.is_asking, choices.is_compared)
        )
    if choices.as_tree:
        return tree_at(step, choices.other_edges)
    return network_at(step, step.search.network) if picture == "network" else None
