"""A student's work on one page of a lesson."""

from functools import cached_property

from mazeviz.editor.editor import Editor
from mazeviz.editor.workspace import Study
from mazeviz.lessons.lesson import Lesson, Page
from mazeviz.lessons.loading import same_frame
from mazeviz.lessons.quiz import Quiz
from mazeviz.lessons.tasks import SECOND, Amount, Build, Predict, Question, measure
from mazeviz.replay.frame import Place
from mazeviz.words import Text, say


class Attempt:
    def __init__(self, lesson: Lesson, page: Page) -> None:
        self._lesson, self._page = lesson, page
        self.done = page.task is None
        self.wrong_answers: list[Amount] = []
        self.status: Text | str = ""  # how far a build task has got

    @cached_property
    def study(self) -> Study:
        page = self._page
        study = Study(Editor(page.maze, Text("lesson.maze", title=self._lesson.title)), *page.setups)
        study.lanes = len(page.setups)
        for run in study.runs:
            run.finish()
        study.playback.unit = page.step_by
        study.playback.speed = 1 if page.step_by == "layer" else 2
        study.playback.jump(Place(page.step))
        return study

    @cached_property
    def quiz(self) -> Quiz | None:
        task = self._page.task
        if self._page.mode != "predict":
            return None
        return Quiz(
            self.study.runs[0].trace, self._page.step, task.steps if isinstance(task, Predict) else None
        )

    def prompts(self) -> tuple[str, str, str]:
        """What the card says at first, after a wrong answer, and once the task is done."""
        page = self._page
        again = say("lesson.try_again", ask=page.ask) if isinstance(page.task, Question) else ""
        return str(page.ask), again, say("lesson.done", explain=page.explain).strip() if page.task else ""

    @property
    def prompt(self) -> str:
        return self.prompts()[2 if self.done else bool(self.wrong_answers)]

    def answer(self, amount: Amount) -> None:
        if self._page.task == Question(amount):
            self.done = True
        elif not self.done:
            self.wrong_answers.append(amount)

    def show_solution(self) -> None:
        if isinstance(self._page.task, Build) and self._page.task.solution:
            self.study.editor.change(self._page.task.solution)

    def check(self) -> None:
        """A task that has been met stays met, whatever is drawn afterwards."""
        task, study = self._page.task, self.study
        if study.searching:
            return
        if isinstance(task, Predict):
            self.done = self.quiz is not None and self.quiz.phase == "done"
        elif isinstance(task, Build) and not same_frame(study.maze, self._page.maze):
            self.status = Text("lesson.put_back")
        elif isinstance(task, Build):
            traces = [run.trace for run in study.runs]
            amount = measure(task.measure, traces, self._page.step)
            name = Text(f"measure.{task.measure.removeprefix(SECOND)}")
            self.status = Text(
                "lesson.now", name=name, amount=Text("lesson.none") if amount is None else amount
            )
            self.done |= not study.editor.drawing and task.is_met(traces, self._page.step)
