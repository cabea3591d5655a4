"""The commands that move in time."""

from collections.abc import Callable
from typing import get_args

from mazeviz.scene.timeline import span
from mazeviz.session.action import Action
from mazeviz.session.state import SessionState
from mazeviz.trace.playback import START, Playback, Unit
from mazeviz.trace.step import END, Position
from mazeviz.words import Text


def time_actions(state: SessionState) -> list[Action]:
    def step_by(unit: Unit) -> Action:
        action = _timed(state, unit, lambda playback: setattr(playback, "unit", unit))
        action.checked = lambda: state.workspace.playback.unit == unit
        action.text = state.workspace.problem.text(f"command.{unit}")
        return action

    units = list(map(step_by, get_args(Unit)))
    chosen = Text("menu.step_by", unit=next(unit.label.lower() for unit in units if unit.checked()))
    return [
        _timed(state, "play", Playback.toggle),
        _timed(state, "forward", lambda playback: playback.move(1)),
        _timed(state, "back", lambda playback: playback.move(-1)),
        _timed(state, "first", lambda playback: playback.jump(START)),
        _timed(state, "last", lambda playback: playback.jump(END)),
        Action(
            "shows_code",
            lambda: state.workspace.show_code(not state.workspace.shows_code),
            lambda: state.mode.has_code and state.mode.shows_our_searches,
            lambda: state.shows_code,
        ),
        *units,
        Action("step_by", enabled=lambda: state.mode.allows("time"), text=chosen, items=lambda: units),
        _timed(state, "faster", lambda playback: playback.set_speed(playback.speed + 1)),
        _timed(state, "slower", lambda playback: playback.set_speed(playback.speed - 1)),
    ]


def time_gestures(state: SessionState) -> list[Action]:
    """Make the commands of the two sliders. Each takes a number."""

    def seek(playback: Playback, step: int) -> None:
        is_the_end = step >= span(state.workspace.searches, is_secret=False)
        playback.jump(END if is_the_end else Position(max(0, step)))

    return [_timed(state, "seek", seek), _timed(state, "speed", Playback.set_speed)]


def _timed(state: SessionState, name: str, change: Callable[..., object]) -> Action:
    def run(*arguments: int) -> None:
        state.move_on()
        change(state.workspace.playback, *arguments)

    return Action(name, run, lambda: state.mode.allows("time"))
