"""One student's way through one lesson."""

from functools import partial

from mazeviz.session.action import Action
from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.summary import Summary, summary_of
from mazeviz.session.lessons.tasks import Amount, Build, Option, Question, Reasoning
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.modes.compare import Compare
from mazeviz.session.modes.mode import Explore, Mode
from mazeviz.session.modes.predict import Predict
from mazeviz.session.view import LessonCard
from mazeviz.words import say


class Course:
    """A lesson, the work on each of its pages, and the page that is open."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.works = [PageWork(lesson, page) for page in lesson.pages]  # turning back finds them as they were
        self.number = 0
        self.was_finished = False  # when it was last open

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.number]

    @property
    def work(self) -> PageWork:
        return self.works[self.number]

    @property
    def is_on_the_last_page(self) -> bool:
        return self.number == len(self.works) - 1

    @property
    def has_tasks(self) -> bool:
        return any(page.task for page in self.lesson.pages)

    @property
    def open_question(self) -> Question | None:
        task = self.page.task
        return task if isinstance(task, Question) and not self.work.done else None

    @property
    def concealed_measure(self) -> str:
        """What is asked for, while the page is at its opening step. A student may step on to check."""
        question, playback = self.open_question, self.work.workspace.playback
        is_at_its_step = playback.position.step == min(self.page.step, playback.last_step)
        return question.measure if question and is_at_its_step else ""

    def begin_the_page_again(self) -> None:
        self.works[self.number] = PageWork(self.lesson, self.page)

    def _is_changed(self, mode: Mode) -> bool:
        page, workspace = self.page, mode.workspace
        setups = [search.setup for search in page.searches]
        drawing = workspace.editor.before_the_stroke
        return (mode.name, drawing, workspace.setups[: len(setups)]) != (page.mode, page.maze, setups)

    def mode(self) -> Mode:
        """Make the mode that the open page asks for."""
        page, workspace = self.page, self.work.workspace
        mode: Mode
        if page.mode == "predict":
            mode = Predict(workspace, self.work.quiz, page.hide_queue)
        elif page.mode == "compare":
            mode = Compare(workspace)
            mode.has_code = page.show_code or not page.task
        else:
            mode = Explore(workspace)
        if page.task:
            mode.forbidden.add("setup")
        if isinstance(page.task, Question | Reasoning):  # it is about the page's own maze
            mode.forbidden.add("edit")
        return mode

    def task_actions(self) -> list[Action]:
        """Make the buttons with which the task is answered, or its solution shown."""
        work, task = self.work, self.page.task
        if isinstance(task, Build):
            return [Action("solution", work.show_solution, lambda: not work.done)] if task.solution else []
        return [self._answer(at, *each) for at, each in enumerate(work.choices())]

    def _answer(self, at: int, given: Amount | Option, label: str) -> Action:
        work = self.work
        return Action(
            f"option:{at}" if isinstance(given, Option) else f"answer:{given}",
            partial(work.answer, given),
            enabled=lambda: given not in work.wrong_answers,
            checked=lambda: work.done and work.is_right(given),
            text=label,
        )

    def card(self, mode: Mode) -> LessonCard:
        page, work = self.page, self.work
        names = tuple(action.name for action in self.task_actions())
        names += ("put_back",) * (not page.task and self._is_changed(mode))
        has_options = isinstance(page.task, Reasoning)
        return LessonCard(
            title=str(self.lesson.title),
            page=say("lesson.page", page=self.number + 1, pages=len(self.works)),
            text=str(page.text),
            ask=str(page.ask),
            prompt=work.prompt,
            tone="good" if work.done else "bad" if work.wrong_answers else "ink",
            possible_prompts=tuple(filter(None, work.prompts())),
            status=str(work.status) if isinstance(page.task, Build) else None,
            answers=() if has_options else names,
            options=names if has_options else (),
            turners=("previous", "finish_lesson" if self.is_on_the_last_page else "next"),
        )

    def summary(self) -> Summary:
        return summary_of(self.lesson, [work.effort for work in self.works])
