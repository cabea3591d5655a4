"""A lesson: a card of words and a task, beside whichever mode the page asks for."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.modes.compare import Compare
from mazeviz.app.modes.explore import Explore
from mazeviz.app.modes.mode import Freedom, Mode
from mazeviz.app.modes.predict import Predict
from mazeviz.app.notice import Notice
from mazeviz.app.widgets import Button, Ground, Label, Picture, Widget, arrange_row
from mazeviz.lessons import tasks
from mazeviz.lessons.lesson import Lesson
from mazeviz.lessons.loading import BUILT_IN, built_in
from mazeviz.lessons.work import PageWork
from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App

_BUTTON_ROW = 40
_BELOW_WITH_CODE = 200
_BELOW = {"explore": 118, "compare": 150, "predict": 186}  # the least room that the mode's own card needs


def start_lesson(app: "App", lesson: Lesson) -> None:
    app.enter(LessonMode(app, lesson, [PageWork(lesson, page) for page in lesson.pages], 0))


def start_built_in(app: "App", name: str) -> None:
    start_lesson(app, built_in(name))


class LessonMode(Mode):
    """One page. The attempts outlive it, so that turning back finds the work as it was left."""

    def __init__(self, app: "App", lesson: Lesson, works: list[PageWork], number: int) -> None:
        self.lesson, self._works, self.number = lesson, works, number
        self.work, self.page = works[number], lesson.pages[number]
        workspace = self.work.workspace
        if self.work.quiz:
            self.inner: Mode = Predict(app, workspace, self.work.quiz)
            self.inner.hides_queue = self.page.hide_queue
        else:
            self.inner = (Compare if self.page.mode == "compare" else Explore)(app, workspace)
        self.search_count = self.inner.search_count
        super().__init__(app, workspace)
        self.views = self.inner.views
        app.tool = "wall"

    def allows(self, freedom: Freedom) -> bool:
        """A question is about the page's own maze and search, so those hold still."""
        locked = freedom == "setup" or (freedom == "edit" and isinstance(self.page.task, tasks.Question))
        return self.inner.allows(freedom) and not locked

    @property
    def step_number(self) -> int:
        return self.inner.step_number

    def update(self) -> None:
        self.inner.update()
        self.work.check()

    def key(self, name: str) -> bool:
        return self.inner.key(name)

    def widgets(self, p: Painter, area: Rect) -> list[Widget]:
        # Room for the longest prompt, so that the buttons hold still while the task is done.
        width, task_row = layout.side_width(area, p.scale) - p.px(30), self._task_row()
        prompts = [p.height(prompt, width, 16, "bold") + p.px(8) for prompt in self.work.prompts() if prompt]
        wanted = p.height(str(self.page.text), width, 16) + max(prompts, default=0)
        wanted += p.px(54 + _BUTTON_ROW * (1 + bool(task_row)))
        below = _BELOW_WITH_CODE if self.page.show_code else _BELOW[self.page.mode]
        panels = layout.panels(area, p.scale, self.search_count, lesson=min(wanted, area.h - p.px(below)))
        if self.page.show_code:
            panels = replace(panels, sentence=Rect(0, 0, 0, 0), code=panels.side, legend=None)
        return [*self._card(p, panels.lesson or area, task_row), *self.inner.fill(p, panels)]

    def _card(self, p: Painter, card: Rect, task_row: list[Widget]) -> list[Widget]:
        words = p.inset(card, 15, 10)
        is_last = self.number == len(self.lesson.pages) - 1
        onward = (
            Command("finish_lesson", self._finish) if is_last else Command("next", partial(self._turn, 1))
        )
        onward.enabled = lambda: self.work.done
        turning = [
            Label(say("lesson.page", page=self.number + 1, pages=len(self.lesson.pages))),
            None,
            Button(Command("previous", partial(self._turn, -1), enabled=lambda: self.number)),
            Button(onward, "primary"),
        ]
        turners = arrange_row(p, layout.cut(words, "bottom", p.px(33), p.px(7)), turning)
        answers = arrange_row(p, layout.cut(words, "bottom", p.px(33), p.px(7)), task_row) if task_row else []
        corner = Rect(words.right - p.px(24), words.y, p.px(28), p.px(28))
        leave = Button(Command("leave", partial(self.app.switch, Explore)), "flat", "cross", corner)
        return [Ground(card), Picture(words, self._draw_words), *answers, *turners, leave]

    def _draw_words(self, p: Painter, rect: Rect) -> None:
        rect, text, prompt = rect.copy(), str(self.page.text), self.work.prompt
        title = layout.cut(rect, "top", p.px(28), p.px(2))
        title.w -= p.px(28)
        p.text(str(self.lesson.title), title, 19, p.theme.accent, "bold")

        def height(size: float) -> int:
            return p.height(text, rect.w, size) + bool(prompt) * (
                p.height(prompt, rect.w, size, "bold") + p.px(6)
            )

        size = 16.0
        while size > 11 and height(size) > rect.h:
            size -= 0.5
        rest = p.paragraph(text, rect, size)
        if prompt:
            layout.cut(rest, "top", p.px(6))
            ink = p.theme.bad if self.work.wrong_answers else p.theme.ink
            p.paragraph(prompt, rest, size, p.theme.good if self.work.done else ink, "bold")

    def _task_row(self) -> list[Widget]:
        work, task = self.work, self.page.task
        if isinstance(task, tasks.Question):
            return [self._choice(amount) for amount in task.choices(seed=str(self.page.text.texts))]
        if isinstance(task, tasks.Build):
            hint = Command("solution", work.show_solution, enabled=lambda: not work.done)
            return [*([Button(hint)] if task.solution else []), Label(str(work.status))]
        return []

    def _choice(self, amount: tasks.Amount) -> Button:
        work = self.work
        return Button(
            Command(
                f"answer:{amount}",
                partial(work.answer, amount),
                enabled=lambda: amount not in work.wrong_answers,
                checked=lambda: work.done and self.page.task == tasks.Question(amount),
                text=say("lesson.none") if amount is None else f"  {amount:,}  ",
            )
        )

    def _turn(self, by: int) -> None:
        self.app.enter(LessonMode(self.app, self.lesson, self._works, self.number + by))

    def _finish(self) -> None:
        app, name = self.app, self.lesson.name
        app.preferences.finish_lesson(name)
        app.switch(Explore)
        following = BUILT_IN[BUILT_IN.index(name) + 1 :][:1] if name in BUILT_IN else ()
        actions = [Command("next_lesson", partial(start_built_in, app, name)) for name in following]
        app.notify(Notice([Text("lesson.finished", title=self.lesson.title)], actions))
