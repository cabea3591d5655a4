"""From a step of a search to its Scene."""

from dataclasses import replace
from typing import NamedTuple

from mazeviz.problems.setup import Setup
from mazeviz.scene.board import board_at
from mazeviz.scene.code import code_at
from mazeviz.scene.counters import state_counts, tally
from mazeviz.scene.network import network_at
from mazeviz.scene.parts import Board, Code, Crop, Diagram, Scene
from mazeviz.scene.queue import CHIPS_AT_EACH_END, queue_at
from mazeviz.scene.sentence import sentence_at
from mazeviz.scene.spots import states_reached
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
    hides_ranks: bool = False  # a heap's entries then stand in the order of joining
    chips_at_each_end: int = CHIPS_AT_EACH_END  # of a long queue
    is_compared: bool = False
    states: tuple[int, ...] = (0,)  # whose boards are shown
    as_tree: bool = False
    other_edges: bool = False  # of a graph, in its tree
    source: Code | None = None  # a student's, in the place of a listing


def scene_at(step: Step, choices: Choices) -> Scene:
    diagram = _diagram(step, choices)
    states = () if diagram else choices.states
    return Scene(
        name=say(f"search.{step.search.algorithm.name}.name"),
        boards=_boards(step, choices, states),
        diagram=diagram,
        queue=queue_at(step, choices.hides_queue, choices.hides_ranks, choices.chips_at_each_end),
        sentence=sentence_at(step, choices.by_layer),
        code=code_at(step, choices.listing, choices.rival)
        if choices.listing and not step.search.algorithm.is_followed
        else choices.source,
        counters=tally(step) if choices.is_compared else state_counts(step),
    )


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
    if choices.as_tree or picture == "tree":
        return tree_at(step, choices.other_edges)
    return network_at(step, step.search.network) if picture == "network" else None
