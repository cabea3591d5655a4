"""Starting a lesson, turning its pages, and finishing it."""

import unicodedata
from functools import partial
from itertools import pairwise

from mazeviz.render import fonts
from mazeviz.session.lessons.lesson import Lesson, Page, texts_on
from mazeviz.session.lessons.loading import BUILT_IN, built_in_title, find_lesson
from mazeviz.session.lessons.summary import summary_of
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.preferences import Preferences
from mazeviz.trace.edits import is_edited
from mazeviz.window.command import Command
from mazeviz.window.dialogs.summary import SummaryDialog
from mazeviz.window.modes.compare import Compare
from mazeviz.window.modes.explore import Explore
from mazeviz.window.modes.lesson import Exits, LessonMode
from mazeviz.window.modes.mode import Mode
from mazeviz.window.modes.predict import Predict
from mazeviz.window.switch import ModeSwitch
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.notice import Notice
from mazeviz.window.widgets.overlays import Dialog, Item, dismiss
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, say

_MOST_NAMED = 6


class Course:
    def __init__(self, switch: ModeSwitch, tools: Tools, popups: Popups, preferences: Preferences) -> None:
        self._switch, self._tools, self._popups, self._preferences = switch, tools, popups, preferences
        self._records: dict[str, Command] = {}  # of the lessons finished in this window

    def choices(self) -> list[Item]:
        def choice(number: int, name: str) -> Command:
            return Command(
                f"lesson:{name}",
                partial(self.open, name),
                checked=lambda: name in self._preferences.finished_lessons,
                text=f"{number}. {built_in_title(name)}",
            )

        lessons = [choice(number, name) for number, name in enumerate(BUILT_IN, 1)]
        return [*lessons, *[None] * bool(self._records), *self._records.values()]

    def open(self, name_or_path: str) -> None:
        """Even a built-in lesson can be refused, if an edited search no longer fits its tasks."""
        job = find_lesson(name_or_path)
        self._popups.run(Text("lesson.opening"), job, self.start, body=Text("lesson.trying"))

    def start(self, lesson: Lesson) -> None:
        self._turn_to(lesson, [PageWork(lesson, page) for page in lesson.pages], 0)
        if lesson.name not in BUILT_IN and (warning := _about_missing_characters(lesson)):
            self._popups.show(Dialog(Text("lesson.lacking_title"), warning, [dismiss("ok")]))

    def _turn_to(self, lesson: Lesson, works: list[PageWork], number: int) -> None:
        """The work outlives its page, so that turning back finds it as it was left."""
        exits = Exits(
            partial(self._turn_to, lesson, works), partial(self._finish, lesson, works), self._switch.explore
        )
        inner = self._mode_for(lesson.pages[number], works[number])
        self._tools.chosen = "wall"
        self._tools.show_tree(lesson.pages[number].shows_tree)
        self._tools.other_edges = self._tools.shows_tree
        self._switch.enter(LessonMode(lesson, number, works[number], inner, exits))
        if any(map(is_edited, inner.workspace.searches)):
            self._popups.notice = Notice([Text("lesson.edited")])

    def _mode_for(self, page: Page, work: PageWork) -> Mode:
        if page.mode == "explore":
            return Explore(work.workspace, self._tools, self._preferences)
        if page.mode == "compare":
            return Compare(work.workspace, self._tools)
        predict = Predict(work.workspace, self._tools, work.quiz)
        predict.hides_queue = page.hide_queue
        return predict

    def _finish(self, lesson: Lesson, works: list[PageWork]) -> None:
        self._preferences.finish_lesson(lesson.name)
        self._switch.explore()
        following = dict(pairwise(BUILT_IN)).get(lesson.name)
        actions = [Command("next_lesson", partial(self.open, following))] if following else []
        summary = summary_of(lesson, [work.effort for work in works])
        dialog = partial(SummaryDialog, summary, self._popups.copy, actions)
        record = Command(f"summary:{lesson.name}", lambda: self._popups.show(dialog()), text=summary.title)
        self._records[lesson.name] = record
        self._popups.notice = Notice([Text("lesson.finished", title=lesson.title)])
        record.run()


def _about_missing_characters(lesson: Lesson) -> Text | None:
    """They are named, since they cannot be shown."""
    places = {Text("lesson.its_title"): list(lesson.title.texts.values())}
    places |= {
        Text("lesson.its_page", page=number): texts_on(page) for number, page in enumerate(lesson.pages, 1)
    }
    first_places: dict[str, Text] = {}
    for place, texts in places.items():
        for character in (character for text in texts for character in fonts.lacking(text)):
            first_places.setdefault(character, place)
    lines = [
        say(
            "lesson.lacking_one",
            place=place,
            code=f"U+{ord(each):04X}",
            name=unicodedata.name(each, "").lower(),
        )
        for each, place in first_places.items()
    ]
    shown = [*lines[:_MOST_NAMED], *["…"] * (len(lines) > _MOST_NAMED)]
    return Text("lesson.lacking", lines="\n".join(shown)) if lines else None
