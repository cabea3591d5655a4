"""A search, or two side by side, as a list of Views. recording.js steps through it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from mazeviz.jobs import Job
from mazeviz.scene.code import code_at
from mazeviz.scene.difference import first_difference
from mazeviz.scene.listing import listings_of
from mazeviz.scene.sentence import sentence_at
from mazeviz.scene.tree import tree_at
from mazeviz.scene.wording import text_for
from mazeviz.session.editor.editor import Editor
from mazeviz.session.lessons.wording import Wording
from mazeviz.session.modes.compare import Compare
from mazeviz.session.records.storage import Data
from mazeviz.session.session import Session
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START, Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from mazeviz.web_page.patches import patch
from mazeviz.web_page.plain import plain_code, plain_view
from mazeviz.web_page.stops import UNITS, stops_of
from mazeviz.words import Text, in_each_language

_CONTROLS = (
    "first",
    "back",
    "play",
    "forward",
    "last",
    "faster",
    "slower",
    "difference",
    "onward",
    "backward",
    *UNITS,
)
_WORDED = ("table", "tried", "note")  # of a tree. A graph has the same ones.
_MOST_IN_A_TREE = 200  # nodes, unless the tree was asked for. All of them move at every step.


class Exhibit(NamedTuple):
    """One search, or two side by side, and how the page opens."""

    searches: Sequence[Search]
    name: str | Text | Wording
    step: int | None = None
    as_tree: bool = False
    listing: str = "python"
    as_in_textbooks: bool = False

    @property
    def position(self) -> Position:
        return START if self.step is None else Position(self.step)

    def session(self) -> Session:
        """Make a Session that shows these searches."""
        searches = self.searches
        workspace = Workspace(Editor(searches[0].drawing, str(self.name)), *(each.setup for each in searches))
        session = Session(workspace)
        if len(searches) > 1:
            session.enter(Compare(workspace))
        workspace.show(searches)
        workspace.playback.unit = "cell"
        workspace.playback.jump(self.position)
        return session


def whole_recording(exhibit: Exhibit, detailed: int) -> Job[Data]:
    """Record searches that have been run. After the `detailed` steps, there is only a sample."""
    traces = [search.trace for search in exhibit.searches]
    difference = first_difference(*traces) if len(traces) > 1 else None
    stops = stops_of(exhibit.searches, detailed, [exhibit.position.step, difference or 0])
    return {"difference": difference, "frames": (yield from _frames(exhibit, stops, detailed))}


def still_picture(exhibit: Exhibit) -> Job[Data]:
    """Record only the step that the page opens at."""
    for search in exhibit.searches:
        search.recorder.reach(exhibit.position.step)
    return {"difference": None, "frames": (yield from _frames(exhibit, {exhibit.position: []}, END.step))}


def _frames(exhibit: Exhibit, stops: Mapping[Position, list[Unit]], detailed: int) -> Job[list[Data]]:
    session, patches, last = exhibit.session(), [], Data()
    is_small = max(search.trace.added for search in exhibit.searches) <= _MOST_IN_A_TREE
    has_a_tree = session.workspace.picture != "states" and (exhibit.as_tree or is_small)
    for position, units in stops.items():
        session.workspace.playback.jump(position)
        frame = {
            "step": position.step,
            "is_whole": position == Position(position.step),
            "units": units,
            "tree": _trees(session) if has_a_tree else None,
            **in_each_language(partial(_frame, session, units, has_a_tree, position.step > detailed)),
        }
        patches.append(patch(last, frame))
        last = frame
        yield len(patches) / len(stops)
    return patches


def _frame(session: Session, units: list[Unit], has_a_tree: bool, is_sampled: bool) -> Data:
    """Return a View without the controls that need a Session, and what each choice changes in it."""
    searches, listings = session.workspace.searches, listings_of(session.workspace.problem)
    view = plain_view(session, listings[0])
    choices = _other_listings(session, listings[1:]) if view["scenes"][0]["code"] else {}
    if "layer" in units and len(searches) == 1 and session.workspace.playback.position != START:
        choices["layer"] = {"sentence": sentence_at(session.mode.step(0), by_layer=True)}
    if is_sampled:
        taken = max(search.trace.taken for search in searches)
        step = min(session.mode.step_number, taken)
        view["timeline"]["caption"] = str(text_for(searches[0], "web.sampled", step=step, total=taken))
    tabs = view["tabs"] if has_a_tree else ()
    view["controls"] = {name: each for name, each in view["controls"].items() if name in (*_CONTROLS, *tabs)}
    return {"view": view | {"subject": "", "clicking": "pans", "hint": "", "offer": ""}, "choices": choices}


def _other_listings(session: Session, kinds: Sequence[str]) -> Data:
    searches = session.workspace.searches
    rivals = [search.as_listed if len(searches) > 1 else None for search in reversed(searches)]
    steps = list(map(session.mode.step, range(len(searches))))

    def scenes(kind: str) -> dict[int, Data]:
        codes = (code_at(step, kind, rival) for step, rival in zip(steps, rivals, strict=True))
        return {side: {"code": plain_code(code)} for side, code in enumerate(codes)}

    return {kind: {"scenes": scenes(kind)} for kind in kinds}


def _trees(session: Session) -> Data:
    """Return what the choice of the tree changes in a View. That is the same in each language."""

    def scene(side: int) -> Data:
        tree = tree_at(session.mode.step(side), other_edges=False)._asdict()
        return {"boards": (), "diagram": {name: part for name, part in tree.items() if name not in _WORDED}}

    return {"scenes": {side: scene(side) for side in range(session.mode.sides)}}
