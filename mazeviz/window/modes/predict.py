"""Predict: the student says what the search does next."""

from itertools import chain

from pygame import Rect

from mazeviz.render import layout
from mazeviz.render.painter import Painter
from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Spot
from mazeviz.scene.spots import node_at, ring_at, spot_of
from mazeviz.scene.wording import text_for
from mazeviz.session.predict.quiz import Quiz
from mazeviz.session.workspace import Workspace
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode, views_of
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Button, Panel, Widget, arrange_row, card
from mazeviz.words import Text, say


class Predict(Mode):
    def __init__(self, workspace: Workspace, tools: Tools, set_task: Quiz | None = None) -> None:
        """A lesson sets the task. Otherwise it runs from the present step, or at the end, from the start."""
        super().__init__(workspace, views_of(workspace, 1, tools))
        self.forbid("time", "edit")
        self.views[0].pick = self._pick
        self.hides_queue = False
        self._is_set = set_task is not None
        workspace.playback.playing = False
        self._quiz = set_task or Quiz.resumed(workspace.step())

    @property
    def quiz(self) -> Quiz:
        """Another maze or another search begins again."""
        if self._quiz.search is not self.workspace.searches[0]:
            self._restart()
        return self._quiz

    def _restart(self) -> None:
        self._quiz = Quiz(self.workspace.searches[0])

    def _pick(self, spot: Spot) -> None:
        if (node := node_at(self.quiz.search, spot)) is not None:
            self.quiz.answer(node)

    @property
    def step_number(self) -> int:
        return self.quiz.step.number

    def update(self) -> None:
        # Explore then opens where the student has got to.
        self.workspace.playback.jump(self.quiz.step.position)

    def key(self, name: str) -> bool:
        for command in (command for row in self._commands() for command in row if name in command.keys):
            command.run()
            return True
        return self.views[0].key("Enter" if name == "Space" else name)

    def _commands(self) -> list[list[Command]]:
        quiz = self.quiz
        if quiz.phase == "done":
            return [] if self._is_set else [[Command("again", self._restart)]]
        answers = [
            Command("none", lambda: quiz.answer(None), ("N",), lambda: quiz.may_be_none),
            Command("reveal", quiz.reveal, ("A",), lambda: quiz.offers_answer),
        ]
        options = [
            Command("hide_queue", self._toggle_queue, checked=lambda: self.hides_queue),
            Command(
                "to_path",
                quiz.skip_to_path,
                enabled=lambda: (
                    quiz.phase != "trace" and quiz.search.trace.finished and quiz.search.space.seeks_a_goal
                ),
            ),
            Command("finish", quiz.stop),
        ]
        return [answers] if self._is_set else [answers, options]

    def _toggle_queue(self) -> None:
        self.hides_queue = not self.hides_queue

    def layout_state(self) -> object:
        return self.quiz, self.quiz.phase == "done"

    def present(self) -> None:
        quiz = self.quiz
        missed = [] if quiz.missed_node is None else [ring_at(spot_of(quiz.search, quiz.missed_node), "bad")]
        is_asking = quiz.phase != "done"
        self.views[0].show(
            quiz.step, Choices(hides_queue=self.hides_queue and is_asking, hides_ranks=is_asking), missed
        )

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        widgets = self.views[0].widgets(p, panels.searches[0])
        words = p.inset(panels.side, 15, 10)
        rows = [
            arrange_row(
                p, layout.cut(words, "bottom", p.px(34), p.px(7)), [Button(command) for command in row]
            )
            for row in reversed(self._commands())
        ]

        def paint(p: Painter, rect: Rect, progress: object) -> None:
            self._draw_words(p.enlarged(panels.enlargement**0.5), rect.copy())

        return [*widgets, card(panels.side), Panel(words, self._progress, paint), *chain(*reversed(rows))]

    def _progress(self) -> object:
        quiz = self.quiz
        return quiz.step.position, quiz.phase, quiz.asked, quiz.misses, quiz.feedback

    def _draw_words(self, p: Painter, rect: Rect) -> None:
        quiz, theme = self.quiz, p.theme
        roomy = rect.h > p.px(240)
        if quiz.phase != "done":
            facts = "\n".join(self._facts(roomy))
            p.paragraph(
                facts, layout.cut(rect, "bottom", p.height(facts, rect.w, 14), p.px(2)), 14, theme.muted
            )
        question, size = str(quiz.question), 20 if roomy else 16
        height = min(rect.h // 2, p.height(question, rect.w, size, "bold"))
        p.paragraph(question, layout.cut(rect, "top", height, p.px(8 if roomy else 2)), size, face="bold")
        size = 16 if roomy else 15
        if quiz.phase == "done":
            kinds = [
                say("quiz.tally", kind=Text(f"mistake.{k}"), count=n) for k, n in quiz.mistakes.most_common()
            ]
            p.paragraph(("\n" if roomy else "  ").join(kinds) or say("quiz.no_mistakes"), rect, size)
        elif quiz.feedback:
            p.paragraph(str(quiz.feedback), rect, size, theme.bad if quiz.misses else theme.good)
        elif roomy:
            p.paragraph(str(text_for(quiz.search, "quiz.how")), rect, size, theme.muted)

    def _facts(self, roomy: bool) -> list[str]:
        quiz = self.quiz
        facts = list(map(str, quiz.rules))
        if roomy and quiz.asked:
            facts.append(say("story.ask.done", right=quiz.right, asked=quiz.asked))
        return facts
