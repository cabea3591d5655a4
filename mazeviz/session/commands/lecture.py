"""The commands that keep scenes for a lecture, order them, and play them. A scene is a lesson's page."""

import os
import re
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import partial

from mazeviz.formats.write import Stored, write
from mazeviz.jobs import finish
from mazeviz.session.action import Action, Item, Notice, choice
from mazeviz.session.commands.course import turn_to
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.drawings import LARGEST_SIDE
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import LONGEST_TEXT, LONGEST_TITLE, VERSION, lesson_from
from mazeviz.session.lessons.wording import Wording
from mazeviz.session.lessons.writing import as_toml
from mazeviz.session.records.storage import Data
from mazeviz.session.state import SessionState
from mazeviz.session.view import Complaint, Saving
from mazeviz.trace.step import WHOLE
from mazeviz.words import Text, UserError, columns_of, say, shortened

LECTURES = "2.lecture."  # in storage
_NAME = "lecture"  # of the lesson that a lecture is played as
_LONGEST_LABEL = 40


class LectureCommands:
    """The user's lectures. Each change is stored at once. The one that changed last is the present one."""

    def __init__(self, state: SessionState) -> None:
        self._state, self._storage = state, state.host.storage

    def actions(self) -> list[Action]:
        return [
            Action("add_scene", self._ask_for_a_caption, self._can_be_kept),
            Action("lecture", enabled=self.is_of_use, checked=lambda: self._playing, items=self._menu),
        ]

    def _can_be_kept(self) -> bool:
        """Tell whether a file can hold what is shown. It cannot hold the user's own Python."""
        return self._state.mode.shows_our_searches and self._state.workspace.problem.is_built_in

    def is_of_use(self) -> bool:
        return self._storage.has_any(LECTURES) or self._is_a_lecture_file()

    def _is_a_lecture_file(self) -> bool:
        course = self._state.course
        return bool(course and not course.has_tasks and not self._playing)

    @property
    def _playing(self) -> Course | None:
        course = self._state.course
        return course if course and course.lesson.name == _NAME else None

    def _newest_first(self) -> Data:
        lectures = self._storage.under(LECTURES).items()
        return dict(sorted(lectures, key=lambda item: item[1]["when"], reverse=True))

    @property
    def _present(self) -> tuple[str, Data]:
        return next(iter(self._newest_first().items()), _new_lecture(say("lecture.usual_title")))

    @property
    def _scenes(self) -> list[Data]:
        return list(self._present[1]["lesson"]["page"])

    def _store(self, name: str, lesson: Data) -> None:
        latest = datetime.fromisoformat(self._present[1]["when"])
        when = max(datetime.now(), latest + datetime.resolution)  # a browser's clock is coarse
        self._storage.put(name, {"when": when.isoformat(), "lesson": lesson})

    def _change(self, scenes: list[Data], shown: int, notice: Notice | None = None) -> None:
        """Store other scenes. If the lecture is being played, it goes on at the one that is to be `shown`."""
        name, lecture = self._present
        self._store(name, lecture["lesson"] | {"page": scenes})
        if self._playing and scenes:
            self._play(min(shown, len(scenes) - 1), notice)
            return
        if self._playing:
            self._state.explore()
        self._state.notice = notice

    def _play(self, number: int, notice: Notice | None = None) -> None:
        def start(lesson: Lesson) -> None:  # perhaps some frames later
            turn_to(self._state, Course(lesson), number)
            self._state.notice = notice or self._state.notice

        self._state.host.open_lesson(lesson_from(self._present[1]["lesson"], _NAME), start)

    def _menu(self) -> list[Item]:
        scenes, playing = self._scenes, self._playing
        items: list[Item] = [
            Action("add_scene", self._ask_for_a_caption, self._can_be_kept),
            Action("play_lecture", partial(self._play, 0), lambda: scenes),
            Action("save_lecture", self._save, lambda: scenes),
            None,
            Text("lecture.heading", title=self._present[1]["lesson"]["title"]),
        ]
        for number, scene in enumerate(scenes):
            label = shortened(
                f"{number + 1}. {_caption_of(scene) or say('lecture.no_caption')}", _LONGEST_LABEL
            )
            is_shown = playing and playing.number == number
            items.append(choice(f"scene:{number}", label, partial(self._play, number), is_shown))
        if playing and playing.number < len(scenes):
            items += [None, Text("lecture.this_scene"), *self._scene_actions(scenes, playing.number)]
        return [*items, None, *self._other_lectures()]

    def _scene_actions(self, scenes: list[Data], at: int) -> list[Action]:
        def move(by: int) -> None:
            scenes.insert(at + by, scenes.pop(at))
            self._change(scenes, at + by)

        def remove() -> None:
            undo = Action("unremove", partial(self._change, scenes, at))
            self._change(scenes[:at] + scenes[at + 1 :], at, Notice([Text("lecture.removed")], [undo]))

        def keep(scene: Data) -> None:
            self._change([*scenes[:at], scene, *scenes[at + 1 :]], at)

        return [
            Action("scene_earlier", partial(move, -1), lambda: at > 0),
            Action("scene_later", partial(move, 1), lambda: at + 1 < len(scenes)),
            Action(
                "keep_scene",
                partial(self._ask_for_a_caption, keep, _caption_of(scenes[at])),
                self._can_be_kept,
            ),
            Action("remove_scene", remove),
        ]

    def _other_lectures(self) -> list[Action]:
        def switch(name: str, lesson: Data) -> None:
            if self._playing:
                self._state.explore()
            self._store(name, lesson)

        def begin(typed: Mapping[str, str]) -> None:
            name, lecture = _new_lecture(
                _checked(typed["title"], LONGEST_TITLE) or say("lecture.usual_title")
            )
            switch(name, lecture["lesson"])

        def take_over(course: Course) -> None:
            switch(_new_lecture("")[0], course.lesson.values | {"title": str(course.lesson.title)})
            self._play(course.number)

        ask = partial(self._state.ask, Text("lecture.new"), Text("lecture.new_body"), {"title": ""}, begin)
        actions = [Action("new_lecture", ask)]
        if self._is_a_lecture_file() and (course := self._state.course):
            actions.append(Action("take_over", partial(take_over, course)))
        for name, lecture in list(self._newest_first().items())[1:]:
            if lecture["lesson"]["page"]:
                label = Text("lecture.switch", title=lecture["lesson"]["title"])
                actions.append(Action(name, partial(switch, name, lecture["lesson"]), text=label))
        return actions

    def _ask_for_a_caption(self, keep: Callable[[Data], None] | None = None, caption: str = "") -> None:
        state = self._state

        def use(typed: Mapping[str, str]) -> None:
            scene = {"text": _checked(typed["caption"], LONGEST_TEXT)} | present_scene(state)
            finish(lesson_from({"version": VERSION, "title": _NAME, "page": [scene]}, _NAME))
            (keep or self._add)(scene)

        if state.workspace.drawing.extent.side > LARGEST_SIDE:
            state.request = Complaint(say("lecture.too_large", limit=LARGEST_SIDE))
        else:
            state.workspace.playback.playing = False
            state.ask(Text("lecture.scene"), Text("lecture.scene_body"), {"caption": caption}, use)

    def _add(self, scene: Data) -> None:
        scenes = self._scenes
        at = self._playing.number + 1 if self._playing else len(scenes)
        scenes.insert(at, scene)
        play = Action("play_lecture", partial(self._play, 0))  # the presentation layout has no menus
        self._change(
            scenes, at, Notice([Text("lecture.added", number=at + 1)], [] if self._playing else [play])
        )

    def _save(self) -> None:
        lesson = self._present[1]["lesson"]
        file = re.sub(r"\W+", "-", lesson["title"]).strip("-").lower() or _NAME
        self._state.request = Saving(
            lesson["title"], say("lecture.save_body"), f"{file}.toml", as_toml(lesson)
        )


def present_scene(state: SessionState) -> Data:
    """Return what is on the screen as a page of a lesson."""
    workspace, mode = state.workspace, state.mode
    (first, second), playback = workspace.setups, workspace.playback
    step, part, line = playback.position
    scene: Data = {
        "maze": write(workspace.drawing, stored=Stored(settings=first.as_stored)),
        "search": first.algorithm.name,
        "step": "end" if playback.at_end and mode.name != "predict" else step,
        "step_by": playback.unit,
        "code": workspace.shows_code and mode.has_code,
        "tree": state.tools.shows_tree,
        "other_edges": state.tools.other_edges,
    }
    if mode.name == "compare":
        scene |= {"second": second.algorithm.name, "second_order": second.order}
    if mode.name == "predict":
        scene |= {"mode": "predict", "hide_queue": mode.hides_queue}
    elif part != WHOLE:
        scene["within_step"] = [part, line] if line != WHOLE else [part]
    return scene


def _new_lecture(title: str) -> tuple[str, Data]:
    lesson = {"version": VERSION, "title": title, "page": []}
    return LECTURES + os.urandom(4).hex(), {"when": datetime.min.isoformat(), "lesson": lesson}


def _caption_of(scene: Data) -> str:
    text = scene.get("text", "")
    return text if isinstance(text, str) else str(Wording(text))


def _checked(text: str, longest: int) -> str:
    if columns_of(text) > longest:
        raise UserError("lecture.too_long", longest=longest)
    return " ".join(text.split())
