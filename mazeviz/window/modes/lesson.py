"""A lesson: a card of words and a task, beside whichever mode the page asks for."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.session.lessons import tasks
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.work import PageWork
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode
from mazeviz.window.widgets.basic import Button, Label, Panel, Widget, arrange_row, card
from mazeviz.words import say

_BUTTON_ROW = 40
_BELOW_WITH_CODE = 200
_BELOW = {"explore": 118, "compare": 150, "predict": 186}  # the least room that the mode's own card needs


class Exits(NamedTuple):
    """The ways off a page."""

    turn_to: Callable[[int], None]
    finish: Callable[[], None]
    leave: Callable[[], None]


class LessonMode(Mode):
    def __init__(self, lesson: Lesson, number: int, work: PageWork, inner: Mode, exits: Exits) -> None:
        super().__init__(inner.workspace, inner.views)
        self.lesson, self.number, self.page = lesson, number, lesson.pages[number]
        self.work, self.inner, self._exits = work, inner, exits
        self.forbid("setup", *inner.forbidden)
        if isinstance(self.page.task, tasks.Question | tasks.Reasoning):  # it is about the page's own maze
            self.forbid("edit")

    @property
    def step_number(self) -> int:
        return self.inner.step_number

    def layout_state(self) -> object:
        return self.inner.layout_state(), str(self.work.status)

    def present(self) -> None:
        self.inner.present()

    def update(self) -> None:
        self.inner.update()
        self.work.check()

    def key(self, name: str) -> bool:
        return self.inner.key(name)

    def widgets(self, p: Painter, area: Rect, presenting: bool, with_code: bool) -> list[Widget]:
        if isinstance(self.page.task, tasks.Reasoning):
            return self._with_options(p, area, presenting)
        # Room for the longest prompt, so that the buttons hold still while the task is done.
        width, task_row = layout.side_width(area, p.scale) - p.px(30), self._task_row()
        prompts = [p.height(prompt, width, 16, "bold") + p.px(8) for prompt in self.work.prompts() if prompt]
        wanted = p.height(str(self.page.text), width, 16) + max(prompts, default=0)
        wanted += p.px(54 + _BUTTON_ROW * (1 + bool(task_row)))
        below = _BELOW_WITH_CODE if self.page.show_code else _BELOW[self.page.mode]
        height = min(wanted, area.h - p.px(below))
        panels = layout.panels(area, p.scale, len(self.views), presenting, lesson=height)
        if self.page.show_code:
            panels = replace(panels, sentence=Rect(0, 0, 0, 0), code=panels.side, legend=None)
        return [*self._card(p, panels.lesson or area, task_row), *self.inner.fill(p, panels)]

    def _with_options(self, p: Painter, area: Rect, presenting: bool) -> list[Widget]:
        """The card takes the whole column, since the sentence would often give the answer away."""
        panels, nowhere = (
            layout.panels(area, p.scale, len(self.views), presenting, lesson=1),
            Rect(0, 0, 0, 0),
        )
        column = panels.side.union(panels.lesson or area)
        panels = replace(panels, sentence=nowhere, side=nowhere, code=None, legend=None)
        options = [self._choice(f"option:{at}", *choice) for at, choice in enumerate(self.work.choices())]
        return [*self._card(p, column, [], options), *self.inner.fill(p, panels)]

    def _card(
        self, p: Painter, rect: Rect, task_row: list[Widget], options: Sequence[Widget] = ()
    ) -> list[Widget]:
        words = p.inset(rect, 15, 10)
        is_last = self.number == len(self.lesson.pages) - 1
        turn_to = self._exits.turn_to
        onward = Command("next", partial(turn_to, self.number + 1))
        if is_last:
            onward = Command("finish_lesson", self._exits.finish)
        onward.enabled = lambda: self.work.done
        turning = [
            Label(say("lesson.page", page=self.number + 1, pages=len(self.lesson.pages))),
            None,
            Button(Command("previous", partial(turn_to, self.number - 1), enabled=lambda: self.number)),
            Button(onward, "primary"),
        ]
        turners = arrange_row(p, layout.cut(words, "bottom", p.px(33), p.px(7)), turning)
        answers = arrange_row(p, layout.cut(words, "bottom", p.px(33), p.px(7)), task_row) if task_row else []
        for option in reversed(options):
            option.rect = layout.cut(words, "bottom", p.px(33), p.px(5))
        corner = Rect(words.right - p.px(24), words.y, p.px(28), p.px(28))
        leave = Button(Command("leave", self._exits.leave), "flat", "cross", corner)
        return [
            card(rect),
            Panel(words, lambda: self.work.prompt, self._draw_words),
            *answers,
            *options,
            *turners,
            leave,
        ]

    def _draw_words(self, p: Painter, rect: Rect, prompt: str) -> None:
        rect, text = rect.copy(), str(self.page.text)
        if isinstance(self.page.task, tasks.Reasoning) and prompt != str(self.page.ask):
            text = f"{text}\n{self.page.ask}"  # the reply does not repeat the question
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
            return [
                self._choice(f"answer:{amount}", amount, f"  {label}  ") for amount, label in work.choices()
            ]
        if isinstance(task, tasks.Build):
            hint = Command("solution", work.show_solution, enabled=lambda: not work.done)
            return [*([Button(hint)] if task.solution else []), Label(str(work.status))]
        return []

    def _choice(self, name: str, given: tasks.Amount | tasks.Option, label: str) -> Button:
        work = self.work
        return Button(
            Command(
                name,
                partial(work.answer, given),
                enabled=lambda: given not in work.wrong_answers,
                checked=lambda: work.done and work.is_right(given),
                text=label,
            )
        )
