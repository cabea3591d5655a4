"""A student's work on one page of a lesson."""

from functools import cached_property

from mazeviz.editor.editor import Editor
from mazeviz.editor.workspace import Workspace
from mazeviz.lessons.lesson import Lesson, Page
from mazeviz.lessons.loading import same_frame
from mazeviz.lessons.quiz import Quiz
from mazeviz.lessons.tasks import SECOND, Amount, Build, Prediction, Question, measure
from mazeviz.replay.step import Position
from mazeviz.words import Text, say


class PageWork:
    def __init__(self, lesson: Lesson, page: Page) -> None:
        self._lesson, self._page = lesson, page
        self.done = page.task is None
        self.wrong_answers: list[Amount] = []
        self.status: Text | str = ""  # how far a build task has got

    @cached_property
    def workspace(self) -> Workspace:
        page = self._page
        editor = Editor(page.maze, Text("lesson.maze", title=self._lesson.title))
        workspace = Workspace(editor, *(search.setup for search in page.searches))
        workspace.show(page.searches)
        workspace.playback.unit = page.step_by
        workspace.playback.speed = 1 if page.step_by == "layer" else 2
        workspace.playback.jump(Position(page.step))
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

    def prompts(self) -> tuple[str, str, str]:
        """What the card says at first, after a wrong answer, and once the task is done."""
        page = self._page
        again = say("lesson.try_again", ask=page.ask) if isinstance(page.task, Question) else ""
        return str(page.ask), again, say("lesson.done", explain=page.explain).strip() if page.task else ""

    @property
    def prompt(self) -> str:
        return self.prompts()[2 if self.done else bool(self.wrong_answers)]

    def is_right(self, amount: Amount) -> bool:
        return isinstance(self._page.task, Question) and self._page.task.answer == amount

    def answer(self, amount: Amount) -> None:
        if self.is_right(amount):
            self.done = True
        elif not self.done:
            self.wrong_answers.append(amount)

    def show_solution(self) -> None:
        if isinstance(self._page.task, Build) and self._page.task.solution:
            self.workspace.editor.change(self._page.task.solution)

    def check(self) -> None:
        """A task that has been met stays met, whatever is drawn afterwards."""
        task, workspace = self._page.task, self.workspace
        if workspace.searching:
            return
        if isinstance(task, Prediction):
            self.done = self.quiz is not None and self.quiz.phase == "done"
        elif isinstance(task, Build) and not same_frame(workspace.maze, self._page.maze):
            self.status = Text("lesson.put_back")
        elif isinstance(task, Build):
            amount = measure(task.measure, workspace.searches, self._page.step)
            name = Text(f"measure.{task.measure.removeprefix(SECOND)}")
            self.status = Text(
                "lesson.now", name=name, amount=Text("lesson.none") if amount is None else amount
            )
            self.done |= not workspace.editor.drawing and task.is_met(workspace.searches, self._page.step)
