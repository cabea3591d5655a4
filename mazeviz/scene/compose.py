"""From a step of a search to its Scene."""

from typing import NamedTuple

from mazeviz.replay.search import Setup
from mazeviz.replay.step import Step
from mazeviz.scene.board import board_at
from mazeviz.scene.code import code_at
from mazeviz.scene.counters import state_counts, tally
from mazeviz.scene.parts import Crop, Scene
from mazeviz.scene.queue import queue_at
from mazeviz.scene.sentence import sentence_at
from mazeviz.words import say


class Choices(NamedTuple):
    """What the viewer has chosen, as far as a Scene depends on it."""

    crop: Crop | None = None  # None is the whole maze
    is_close: bool = True  # enough for distances and parents to be read
    listing: str | None = None
    rival: Setup | None = None  # the search whose listing this one is compared with
    by_layer: bool = False
    hides_queue: bool = False
    is_compared: bool = False


def scene_at(step: Step, choices: Choices) -> Scene:
    return Scene(
        name=say(f"search.{step.search.algorithm.name}.name"),
        board=board_at(step, choices.crop, choices.is_close),
        queue=queue_at(step, choices.hides_queue),
        sentence=sentence_at(step, choices.by_layer),
        code=code_at(step, choices.listing, choices.rival) if choices.listing else None,
        counters=tally(step) if choices.is_compared else state_counts(step),
    )
