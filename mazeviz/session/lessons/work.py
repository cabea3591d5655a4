"""A student's work on one page of a lesson."""

from functools import cached_property
from typing import NamedTuple

from mazeviz.session.editor.editor import Editor
from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.tasks import (
    SECOND,
    Amount,
    Build,
    Option,
    Prediction,
    Question,
    Reasoning,
    measure,
)
from mazeviz.session.predict.quiz import Quiz
from mazeviz.session.workspace import Workspace
from mazeviz.words import Text, say


class Effort(NamedTuple):
    """What a task took."""

    questions: int = 0  # of a prediction
    tries: int = 0
    shown: int = 0  # answers


class PageWork:
    """What a student has done on one page, and whether its task is done."""

    def __init__(self, lesson: Lesson, page: Page) -> None:
        self._lesson, self._page = lesson, page
        self.done = page.task is None
        self.wrong_answers: list[Amount | Option] = []
        self.status: Text | str = ""  # how far a build task has got
        self.drawings_seen = {hash(page.maze)}
        self.drawings_tried = 0  # for a build task, until it was first met
        self.was_met = self.saw_solution = False

    @cached_property
    def workspace(self) -> Workspace:
        page = self._page
        editor = Editor(page.maze, Text("lesson.maze", title=self._lesson.title))
        workspace = Workspace(editor, *(search.setup for search in page.searches))
        workspace.show(page.searches)
        workspace.playback.unit = page.step_by
        workspace.playback.set_speed(1 if page.step_by == "layer" else 2)
        workspace.playback.jump(page.position)
        workspace.shows_code = page.show_code
        return workspace

    @cached_property
    def quiz(self) -> Quiz | None:
        task = self._page.task
        if self._page.mode != "predict":
            return None
        return Quiz(
            self.workspace.searches[0],
            self._page.step,
            task.steps if isinstance(task, Prediction) else None,
        )

    @property
    def effort(self) -> Effort:
        if isinstance(self._page.task, Build):
            return Effort(tries=self.drawings_tried, shown=int(self.saw_solution))
        if quiz := self.quiz:
            return Effort(quiz.asked, quiz.tries, quiz.shown)
        return Effort(tries=len(self.wrong_answers) + self.done)

    def choices(self) -> list[tuple[Amount | Option, str]]:
        """Return the answers that are offered, each with its label."""
        task = self._page.task
        if isinstance(task, Question):
            return [
                (amount, self.label_of(amount)) for amount in task.choices(seed=str(self._page.text.texts))
            ]
        return [(option, str(option.text)) for option in task.options] if isinstance(task, Reasoning) else []

    @staticmethod
    def label_of(given: Amount | Option) -> str:
        if isinstance(given, Option):
            return str(given.text)
        return say("lesson.none") if given is None else f"{given:,}"

    def prompts(self) -> list[str]:
        """Return all that a card without options may come to say below its text."""
        wrong = [0] if isinstance(self._page.task, Question) else []
        return [str(self._page.ask), *map(self.reply_to, wrong), self.praise]

    @property
    def prompt(self) -> str:
        if self.done:
            return self.praise
        return self.reply_to(self.wrong_answers[-1]) if self.wrong_answers else str(self._page.ask)

    @property
    def praise(self) -> str:
        return say("lesson.done", explain=self._page.explain).strip() if self._page.task else ""

    def reply_to(self, wrong: Amount | Option) -> str:
        return str(wrong.reply) if isinstance(wrong, Option) else say("lesson.try_again", ask=self._page.ask)

    def is_right(self, given: Amount | Option) -> bool:
        if isinstance(given, Option):
            return given.reply is None
        return isinstance(self._page.task, Question) and self._page.task.answer == given

    def answer(self, given: Amount | Option) -> None:
        if self.is_right(given):
            self.done = True
        elif not self.done:
            self.wrong_answers.append(given)

    def show_solution(self) -> None:
        if isinstance(self._page.task, Build) and self._page.task.solution:
            self.saw_solution = self.was_met = True
            self.workspace.editor.change(self._page.task.solution)

    def check(self) -> None:
        """See whether the task is done. A build task is done only for as long as the drawing meets it."""
        task, workspace = self._page.task, self.workspace
        if workspace.searching:
            return
        if isinstance(task, Prediction):
            self.done = self.quiz is not None and self.quiz.phase == "done"
        elif isinstance(task, Build) and workspace.drawing.frame != self._page.maze.frame:
            self.status, self.done = Text("lesson.put_back"), False
        elif isinstance(task, Build):
            amount = measure(task.measure, workspace.searches, self._page.step)
            name = workspace.problem.text(f"measure.{task.measure.removeprefix(SECOND)}")
            self.status = Text(
                "lesson.now", name=name, amount=Text("lesson.none") if amount is None else amount
            )
            if not workspace.editor.stroke:
                self.done = task.is_met(workspace.searches, self._page.step)
                if not self.was_met and hash(workspace.drawing) not in self.drawings_seen:
                    self.drawings_seen.add(hash(workspace.drawing))
                    self.drawings_tried += 1
                self.was_met |= self.done
