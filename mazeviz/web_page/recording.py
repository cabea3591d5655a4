"""A whole search, or two side by side, as a frame for each position at which the page can stop."""

from collections.abc import Iterator, Sequence
from functools import partial

from mazeviz.jobs import Job
from mazeviz.scene.compose import Choices
from mazeviz.scene.difference import comparison, first_difference, rings_of_difference
from mazeviz.scene.listing import listings_of
from mazeviz.scene.parts import Scene, Spot
from mazeviz.scene.sentence import sentence_at
from mazeviz.scene.timeline import caption_at, timeline_at
from mazeviz.scene.wording import has_an_order, order_label, search_label, text_for
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position, Step
from mazeviz.web_page.patches import Data, as_patches
from mazeviz.web_page.plain import plain_figure
from mazeviz.web_page.stops import UNITS, detailed_steps, speeds_of, stops_of
from mazeviz.web_page.views import Views
from mazeviz.words import in_each_language

_MOST_PLOTTED = 400


class Recording:
    """A recorder of every frame of one search, or of two."""

    def __init__(
        self, searches: Sequence[Search], with_code: bool, opens_at: int, units: Sequence[Unit] = UNITS
    ) -> None:
        self._searches, self._units = searches, units
        self._is_comparison = len(searches) > 1
        self._difference = first_difference(*(s.trace for s in searches)) if self._is_comparison else None
        self.stops = stops_of(searches, units, [opens_at, self._difference or 0])
        has_code = with_code and all(search.setup.outline for search in searches)
        rivals = [search.as_listed if self._is_comparison else None for search in reversed(searches)]
        self._views = [
            Views(
                search,
                Choices(rival=rival, is_compared=self._is_comparison),
                listings_of(search.problem) if has_code else (),
            )
            for search, rival in zip(searches, rivals, strict=True)
        ]

    def record(self) -> Job[Data]:
        patches, problem = [], self._searches[0].problem
        for patch in as_patches(self._frames()):
            patches.append(patch)
            yield len(patches) / len(self.stops)
        return {
            "frames": patches,
            "names": in_each_language(lambda: list(map(_name, self._searches))),
            "unit_names": in_each_language(
                lambda: {unit: str(problem.text(f"command.{unit}")) for unit in UNITS}
            ),
            "difference": self._difference,
            "speeds": {unit: speeds_of(self._searches, unit) for unit in self._units},
            "timeline": self._timeline(),
        }

    def _frames(self) -> Iterator[Data]:
        for position, units in self.stops.items():
            steps = [step_at(search, position) for search in self._searches]
            worded = in_each_language(partial(self._frame, position, steps, units))
            yield {
                "step": position.step,
                "is_whole": position == Position(position.step),
                "units": " ".join(units),
                **worded,
            }

    def _frame(self, position: Position, steps: list[Step], units: list[Unit]) -> Data:
        scenes = [views.scene(step) for views, step in zip(self._views, steps, strict=True)]
        frame = {
            "searches": [
                self._search(position, *each) for each in zip(self._views, steps, scenes, strict=True)
            ],
            "caption": self._caption(position.step),
        }
        if self._is_comparison:
            sentence = comparison(self._searches, scenes, position.step, self._difference)
            return frame | {"comparison": sentence._asdict()}
        if "layer" in units:
            return frame | {"layer_sentence": sentence_at(steps[0], by_layer=True)._asdict()}
        return frame

    def _search(self, position: Position, views: Views, step: Step, scene: Scene) -> Data:
        rings = rings_of_difference(step) if position.step == self._difference else []
        return views.plain(step, scene) | {
            "sentence": scene.sentence._asdict(),
            "counters": list(map(plain_figure, scene.counters)),
            "rings": [
                {"node": views.node_at(Spot(ring.cell, ring.state)), "tone": ring.tone} for ring in rings
            ],
        }

    def _caption(self, step: int) -> str:
        taken = max(search.trace.taken for search in self._searches)
        if step > (detailed_steps(self._searches) or END.step):
            return str(text_for(self._searches[0], "web.sampled", step=min(step, taken), total=taken))
        return caption_at(self._searches, step, is_secret=False)

    def _timeline(self) -> Data:
        timeline = timeline_at(self._searches, 0, is_secret=False, most_samples=_MOST_PLOTTED)
        plots = [
            {"queue_lengths": lengths.tolist(), "path_steps": [path.start, path.stop]}
            for lengths, path in timeline.plots
        ]
        return {"span": timeline.span, "plots": plots}


def _name(search: Search) -> Data:
    setup = search.setup
    return {
        "search": search_label(setup),
        "order": order_label(setup, short=True) if has_an_order(setup) else "",
    }
