"""The student's source beside the board and the program's real queue."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mazeviz.checker.follow.remarks import Remark, remark_at
from mazeviz.checker.follow.watched import Watched, replayed
from mazeviz.checker.follow.watcher import NO_ENDS, RUNNING, Watcher
from mazeviz.checker.problem.rules import rules_for
from mazeviz.checker.running.building import SourceFile
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Ring, Scene, Sentence
from mazeviz.scene.source import listed_source
from mazeviz.session.action import Action, Item
from mazeviz.session.modes.mode import Mode
from mazeviz.session.modes.watch import rings_of, to_the_end
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.trace.search import Search
from mazeviz.trace.step import END
from mazeviz.words import Text, say


class MyProgram(Mode):
    """The student's program takes the place of our search, and runs again after each edit."""

    name = "program"
    shows_our_searches = False

    def __init__(self, workspace: Workspace, watcher: Watcher, feeds: Callable[[], Sequence[Item]]) -> None:
        """The watcher runs child processes, so the front end makes it. `feeds` gives the menu of inputs."""
        super().__init__(workspace)
        self.watcher, self._feeds = watcher, feeds
        self._shown: tuple[object, Search] | None = None
        self._introduced: SourceFile | None = None
        workspace.guest = self._search

    @property
    def is_busy(self) -> bool:
        return self.watcher.is_busy or not self.watcher.shows(self.workspace.maze, self._rules)

    @property
    def is_over(self) -> bool:
        return self.workspace.problem not in GRID_PROBLEMS

    @property
    def _rules(self) -> Setup:
        return rules_for(self.workspace.setups[0])

    @property
    def _run(self) -> Watched | None:
        """The program's run on the present maze. A run from before an edit is never given."""
        return self.watcher.run if self.watcher.shows(self.workspace.maze, self._rules) else None

    def _search(self) -> Search:
        run, maze = self._run, self.workspace.maze
        wanted = run, maze, self._rules
        if not self._shown or self._shown[0] != wanted:
            self._shown = wanted, run.search() if run else replayed(maze, self._rules)
        return self._shown[1]

    def update(self) -> None:
        if not self.workspace.editor.stroke:
            self.watcher.work(self.workspace.maze, self._rules)
        if (run := self._run) and self.watcher.source is not self._introduced:
            self._introduce(run)

    def _introduce(self, run: Watched) -> None:
        """Show a new run.

        A program is played when it is first seen. Once it has been edited, what matters is how it ends.
        """
        playback = self.workspace.playback
        if self._introduced:
            playback.jump(END)
        else:
            playback.unit = "cell"
            playback.set_speed(2 if len(run.take_lines) < 60 else 4)
            playback.jump(START)
            playback.toggle()
        self._introduced = self.watcher.source

    def left(self) -> None:
        self.watcher.pause()

    @property
    def _remark(self) -> Remark:
        if run := self._run:
            return remark_at(self.step(0), run, self.watcher.source)
        return self.watcher.remark if self.watcher.shows(self.workspace.maze, self._rules) else RUNNING

    def choices(self, side: int, seen: Choices) -> Choices:
        text, remark = self.watcher.source.text, self._remark
        source = (
            listed_source(text, remark.line, remark.tag, say("program.seen_here")) if seen.listing else None
        )
        return seen._replace(listing=None, source=source)

    def rings(self, side: int) -> Sequence[Ring]:
        run = self._run
        return rings_of(run.fault) if run and run.fault and self.step(0).stage == "result" else ()

    def sentence(self, scenes: Sequence[Scene]) -> Sentence:
        return self._remark.sentence

    def buttons(self) -> list[list[Action]]:
        feed, run = self.watcher.feed, self._run
        label = Text("program.input", name=Text(f"feed.{feed.name}") if feed else "…")
        onward = replace(to_the_end(self.workspace.playback, bool(run and run.fault)), enabled=lambda: run)
        if self.watcher.remark is NO_ENDS:
            onward = Action("move_ends", self._move_the_ends)
        return [[Action("feed", text=label, items=self._feeds), onward]]

    def _move_the_ends(self) -> None:
        if feed := self.watcher.feed:
            self.workspace.editor.change(feed.with_usable_ends(self.workspace.maze, self._rules.problem))
