"""Predict: the student says what the search does next."""

from typing import TYPE_CHECKING

from pygame import Rect

from mazeviz.app.command import Command
from mazeviz.app.modes.mode import Mode
from mazeviz.app.search_view import SearchView
from mazeviz.app.widgets import Button, Ground, Picture, Widget, arrange_row
from mazeviz.editor.workspace import Workspace
from mazeviz.lessons.quiz import Quiz
from mazeviz.render import layout
from mazeviz.render.board import Ring
from mazeviz.render.painter import Painter
from mazeviz.replay.frame import Position
from mazeviz.scene.sentence import order_name, phrase
from mazeviz.words import Text, say

if TYPE_CHECKING:
    from mazeviz.app.app import App


class Predict(Mode):
    forbids = ("time", "edit")

    def __init__(self, app: "App", workspace: Workspace, set_task: Quiz | None = None) -> None:
        """A lesson sets the task. Otherwise it runs from the present step, or at the end, from the start."""
        super().__init__(app, workspace)
        self.views = [SearchView(app, pick=lambda cell: self.quiz.answer(cell))]
        self.hides_queue = False
        self._is_set = set_task is not None
        trace, playback = workspace.searches[0].trace, workspace.playback
        playback.playing = False
        beat = playback.position.beat - (
            not workspace.moment().whole and trace.expands(playback.position.beat)
        )
        self._quiz = set_task or Quiz(trace, beat if beat < trace.taken else 0)

    @property
    def quiz(self) -> Quiz:
        """Another maze or another search begins again."""
        if self._quiz.trace is not self.workspace.searches[0].trace:
            self._restart()
        return self._quiz

    def _restart(self) -> None:
        self._quiz = Quiz(self.workspace.searches[0].trace)

    @property
    def beat(self) -> int:
        return self.quiz.moment.beat

    def update(self) -> None:
        # Explore then opens where the student has got to.
        moment = self.quiz.moment
        self.workspace.playback.jump(
            Position(moment.beat) if moment.whole else Position(moment.beat, moment.line)
        )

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
            Command("none", lambda: quiz.answer(None), ("N",), lambda: quiz.phase == "join"),
            Command("reveal", quiz.reveal, ("A",), lambda: quiz.offers_answer),
        ]
        options = [
            Command("hide_queue", self._toggle_queue, checked=lambda: self.hides_queue),
            Command(
                "to_path", quiz.skip_to_path, enabled=lambda: quiz.phase != "trace" and quiz.trace.finished
            ),
            Command("finish", quiz.stop),
        ]
        return [answers] if self._is_set else [answers, options]

    def _toggle_queue(self) -> None:
        self.hides_queue = not self.hides_queue

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        quiz = self.quiz
        rings = [Ring(quiz.missed_cell, p.theme.bad)] if quiz.missed_cell else []
        hidden = self.hides_queue and quiz.phase != "done"
        widgets = self.views[0].widgets(
            p, panels.searches[0], quiz.moment, enlargement=panels.enlargement, rings=rings, hide_queue=hidden
        )
        words = p.inset(panels.side, 15, 10)
        rows = [
            arrange_row(
                p, layout.cut(words, "bottom", p.px(34), p.px(7)), [Button(command) for command in row]
            )
            for row in reversed(self._commands())
        ]
        paint = Picture(
            words, lambda p, rect: self._draw_words(p.enlarged(panels.enlargement**0.5), rect.copy())
        )
        return [
            *widgets,
            Ground(panels.side),
            paint,
            *(w for row in reversed(rows) for w in row),
        ]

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
            p.paragraph(say("quiz.how"), rect, size, theme.muted)

    def _facts(self, roomy: bool) -> list[str]:
        quiz, trace = self.quiz, self.quiz.trace
        order = say("quiz.order", order=order_name(trace.setup.tried_order))
        facts = [order, *([say("quiz.diagonals")] if len(trace.steps) > 4 else [])]
        if trace.search.ranks_by:
            facts.append(str(phrase(trace.search, "rule")))
        if roomy and quiz.asked:
            facts.append(say("story.ask.done", right=quiz.right, asked=quiz.asked))
        return facts
