"""The student's source beside the board and the program's real queue."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from mazeviz.checker.follow.telling import listed_source, remark_at
from mazeviz.checker.follow.watched import Watched, replayed
from mazeviz.checker.follow.watcher import NO_ENDS, RUNNING, Watcher
from mazeviz.checker.problem.rules import rules_for
from mazeviz.checker.running.building import SourceFile
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.render import layout
from mazeviz.render.cards import draw_sentence
from mazeviz.render.painter import Painter
from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Ring, Sentence
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.trace.search import Search
from mazeviz.trace.step import END
from mazeviz.window.command import Command
from mazeviz.window.modes.mode import Mode, views_of
from mazeviz.window.modes.watch import rings_of
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.basic import Button, CardPanel, Widget, arrange_row, card
from mazeviz.words import Text


class MyProgram(Mode):
    shows_our_searches = False

    def __init__(
        self,
        workspace: Workspace,
        tools: Tools,
        watcher: Watcher,
        choose_feed: Command,
        leave: Callable[[], None],
    ) -> None:
        super().__init__(workspace, views_of(workspace, 1, tools))
        self.watcher, self._choose_feed, self._leave = watcher, choose_feed, leave
        self._remark = watcher.remark
        self._shown: tuple[object, Search] | None = None
        self._introduced: SourceFile | None = None
        workspace.guest = self._search

    @property
    def is_busy(self) -> bool:
        return self.watcher.is_busy or not self.watcher.shows(self.workspace.maze, self._rules)

    @property
    def _rules(self) -> Setup:
        return rules_for(self.workspace.setups[0])

    @property
    def _run(self) -> Watched | None:
        """Never one from before an edit."""
        return self.watcher.run if self.watcher.shows(self.workspace.maze, self._rules) else None

    def _search(self) -> Search:
        run, maze = self._run, self.workspace.maze
        wanted = run, maze, self._rules
        if not self._shown or self._shown[0] != wanted:
            self._shown = wanted, run.search() if run else replayed(maze, self._rules)
        return self._shown[1]

    def update(self) -> None:
        if self.workspace.problem not in GRID_PROBLEMS:
            self._leave()
        elif not self.workspace.editor.stroke:
            self.watcher.work(self.workspace.maze, self._rules)
        if (run := self._run) and self.watcher.source is not self._introduced:
            self._introduce(run)

    def _introduce(self, run: Watched) -> None:
        """A program is played when it is first seen. Once it has been edited, what matters is how it ends."""
        playback = self.workspace.playback
        if self._introduced:
            playback.jump(END)
        else:
            playback.unit, playback.speed = "cell", 2 if len(run.take_lines) < 60 else 4
            playback.jump(START)
            playback.toggle()
        self._introduced = self.watcher.source

    def left(self) -> None:
        self.watcher.pause()

    def has_optional_code(self, presenting: bool) -> bool:
        return presenting

    def layout_state(self) -> object:
        return self.watcher.feed, self._action().name

    def present(self) -> None:
        step, run, watcher = self.workspace.step(), self._run, self.watcher
        if run:
            self._remark = remark_at(step, run, watcher.source)
        else:
            self._remark = watcher.remark if watcher.shows(self.workspace.maze, self._rules) else RUNNING
        rings: Sequence[Ring] = rings_of(run.fault) if run and run.fault and step.stage == "result" else ()
        self.views[0].show(step, Choices(source=listed_source(watcher.source.text, self._remark)), rings)

    def fill(self, p: Painter, panels: layout.Panels) -> list[Widget]:
        def paint(p: Painter, rect: Rect, sentence: Sentence) -> None:
            draw_sentence(p.enlarged(panels.enlargement), rect, sentence)

        view = self.views[0]
        widgets = view.widgets(p, panels.searches[0])
        widgets.append(CardPanel(panels.sentence, lambda: self._remark.sentence, paint))
        if panels.code:
            widgets += view.code_widgets(p, panels.code, panels.has_tabs)
        return widgets + (self._controls(p, panels.legend) if panels.legend else [])

    def _controls(self, p: Painter, rect: Rect) -> list[Widget]:
        feed = self.watcher.feed
        self._choose_feed.text = Text("program.input", name=Text(f"feed.{feed.name}") if feed else "…")
        row = [Button(self._choose_feed, "menu"), None, Button(self._action())]
        return [card(rect), *arrange_row(p, p.inset(rect, 12, 12), row)]

    def _action(self) -> Command:
        run = self._run
        if self.watcher.remark is NO_ENDS:
            return Command("move_ends", self._move_the_ends)
        to_the_end = partial(self.workspace.playback.jump, END)
        return Command("to_fault" if run and run.fault else "last", to_the_end, ("D",), lambda: self._run)

    def _move_the_ends(self) -> None:
        if feed := self.watcher.feed:
            self.workspace.editor.change(feed.with_usable_ends(self.workspace.maze, self._rules.problem))

    def key(self, name: str) -> bool:
        if used := name in self._action().keys:
            self._action().run()
        return used
