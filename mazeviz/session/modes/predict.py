"""Predict: the student says what the search does next."""

from collections.abc import Sequence
from functools import partial

from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Ring, Spot
from mazeviz.scene.spots import node_at, ring_at, spot_of
from mazeviz.scene.wording import text_for
from mazeviz.session.action import Action, choice
from mazeviz.session.modes.mode import Mode
from mazeviz.session.predict.quiz import Quiz
from mazeviz.session.view import QuestionCard
from mazeviz.session.workspace import Workspace
from mazeviz.trace.step import Step
from mazeviz.words import Text, say


class Predict(Mode):
    """A Quiz takes the place of the time controls."""

    name = "predict"
    has_code = False

    def __init__(self, workspace: Workspace, set_task: Quiz | None = None, hides_queue: bool = False) -> None:
        """A lesson sets the task. Otherwise it runs from the present step, or at the end, from the start."""
        super().__init__(workspace)
        self.forbidden = {"time", "edit"}
        self.hides_queue = hides_queue
        self._is_set = set_task is not None
        workspace.playback.playing = False
        earlier = workspace.quiz and workspace.quiz.continued(
            workspace.searches[0], workspace.playback.position
        )
        self._quiz = set_task or earlier or Quiz.resumed(workspace.step())

    @property
    def quiz(self) -> Quiz:
        """The questions so far. They begin again on another maze or with another search."""
        if self._quiz.search is not self.workspace.searches[0]:
            self._restart()
        return self._quiz

    def _restart(self) -> None:
        self._quiz = Quiz(self.workspace.searches[0])

    @property
    def step_number(self) -> int:
        return self.quiz.step.number

    def step(self, side: int) -> Step:
        return self.quiz.step

    def choices(self, side: int, seen: Choices) -> Choices:
        is_asking = self.quiz.phase != "done"
        return seen._replace(hides_queue=self.hides_queue and is_asking, is_asking=is_asking)

    def rings(self, side: int) -> Sequence[Ring]:
        quiz = self.quiz
        return [] if quiz.missed_node is None else [ring_at(spot_of(quiz.search, quiz.missed_node), "bad")]

    def question(self) -> QuestionCard:
        quiz = self.quiz
        mistakes = tuple(
            say("quiz.tally", kind=Text(f"mistake.{kind}"), count=count)
            for kind, count in quiz.mistakes.most_common()
        )
        without_mistakes = say("quiz.no_mistakes" if quiz.asked else "quiz.no_score")
        return QuestionCard(
            question=str(quiz.question),
            feedback=str(quiz.feedback or ""),
            is_a_miss=quiz.misses > 0,
            how=str(text_for(quiz.search, "quiz.how")),
            rules=tuple(map(str, quiz.rules)),
            score=say("story.ask.done", right=quiz.right, asked=quiz.asked) if quiz.asked else "",
            mistakes=(mistakes or (without_mistakes,)) if quiz.phase == "done" else None,
        )

    def buttons(self) -> list[list[Action]]:
        quiz = self.quiz
        if quiz.phase == "done":
            return [] if self._is_set else [[Action("again", self._restart)]]
        answers = [
            Action("none", partial(quiz.answer, None), lambda: quiz.may_be_none),
            Action("reveal", quiz.reveal, lambda: quiz.offers_answer),
        ]
        may_skip = quiz.phase != "trace" and quiz.search.trace.finished and quiz.search.space.seeks_a_goal
        options = [
            choice(
                "hide_queue",
                None,
                partial(setattr, self, "hides_queue", not self.hides_queue),
                self.hides_queue,
            ),
            Action("to_path", quiz.skip_to_path, lambda: may_skip),
            Action("finish", quiz.stop),
        ]
        return [answers] if self._is_set else [answers, options]

    def pick(self, spot: Spot) -> None:
        if (node := node_at(self.quiz.search, spot)) is not None:
            self.quiz.answer(node)

    def update(self) -> None:
        # Explore then opens where the student has got to.
        self.workspace.playback.jump(self.quiz.step.position)

    def left(self) -> None:
        self.update()
        self.workspace.quiz = self.quiz
