"""Describe one of the searches on show, and make its Scene."""

from mazeviz.scene.code import pointing_at
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.parts import Scene
from mazeviz.scene.spots import focus_of, node_at, ring_at, spot_of, states_reached
from mazeviz.scene.travellers import travellers
from mazeviz.scene.wording import order_label
from mazeviz.session.lessons.concealing import concealed
from mazeviz.session.state import SessionState
from mazeviz.session.view import Look, Moment, Side
from mazeviz.trace.step import Step
from mazeviz.words import count_from, language

_MOST_PINS_TO_GRAB = 50


def side_of(state: SessionState, side: int) -> Side:
    step, setup = state.mode.step(side), state.workspace.setups[side]
    search = step.search
    name, has_order = state.mode.names(side)
    grid = search.grid if search.problem.picture == "board" and not state.shows_a_tree else None
    return Side(
        name,
        order=order_label(setup, short=False) if has_order else "",
        short_order=order_label(setup, short=True) if has_order else "",
        shape=(grid.maze.rows, grid.maze.cols) if grid else None,
        states=tuple(states_reached(step)) if grid and grid.has_states else (),
        pins=tuple(grid.pins) if grid and len(grid.pins) <= _MOST_PINS_TO_GRAB else (),
        focus=focus_of(step),
        current=spot_of(search, step.current.node) if step.current else None,
        moment=Moment(search.number, step.position, step.taken, step.added),
    )


class SceneMaker:
    """A maker of one side's Scenes. It keeps the last, since most frames show the same step again."""

    _scene: Scene

    def __init__(self, state: SessionState, side: int) -> None:
        self._state, self._side = state, side
        self._made_from: object = None

    def scene(self, look: Look) -> Scene:
        mode = self._state.mode
        step = mode.step(self._side)
        scene, pointed, since = self._plain_scene(step, look), look.pointed, look.since
        if self._state.course and (measure := self._state.course.concealed_measure):
            scene = concealed(scene, step, measure)
        rings = [ring_at(spot, "accent") for spot in (pointed, look.cursor) if spot]
        is_the_same_search = since is not None and since.search == step.search.number
        return scene._replace(
            rings=(*rings, *mode.rings(self._side)),
            pointed=node_at(step.search, pointed) if pointed else None,
            code=pointing_at(scene.code, pointed) if scene.code and pointed else scene.code,
            travellers=travellers(step, since.taken, since.added) if since and is_the_same_search else None,
        )

    def _plain_scene(self, step: Step, look: Look) -> Scene:
        mode, tools, search = self._state.mode, self._state.tools, step.search
        seen = Choices(
            look.crop,
            look.is_close,
            look.listing if mode.has_code else None,
            chips_at_each_end=look.chips_at_each_end,
            states=look.states,
            as_tree=self._state.shows_a_tree,
            other_edges=tools.other_edges,
        )
        choices = mode.choices(self._side, seen)
        progress = search.number, search.trace.finished, search.finished, step.position
        made_from = progress, choices, language(), count_from()
        if made_from != self._made_from:
            self._made_from, self._scene = made_from, scene_at(step, choices)
        return self._scene
