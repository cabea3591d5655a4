"""The student's source beside the program's real queue, on a maze, on a graph, or as a tree of its items."""

from collections.abc import Callable, Sequence
from functools import partial

from mazeviz.checker.follow.feeds import Feed, usual_feeds
from mazeviz.checker.follow.remarks import Remark, remark_at
from mazeviz.checker.follow.replay import Replay
from mazeviz.checker.follow.watched import Watched, own_drawing
from mazeviz.checker.follow.watcher import NO_ENDS, RUNNING, Watcher
from mazeviz.checker.problem.rules import rules_for
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices
from mazeviz.scene.parts import Ring, Scene, Sentence
from mazeviz.scene.source import listed_source
from mazeviz.session.action import Action, Item, choice
from mazeviz.session.modes.mode import Freedom, Mode
from mazeviz.session.state import SessionState
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.trace.search import Search
from mazeviz.trace.step import END
from mazeviz.words import Text, say

_MOST_IN_THE_MENU = 12  # searches


class MyProgram(Mode):
    """The student's program takes the place of our search, and runs again after each edit."""

    name = "program"
    shows_our_searches = False

    def __init__(self, state: SessionState, watcher: Watcher, feeds: Callable[[], Sequence[Item]]) -> None:
        """The watcher runs child processes, so the front end makes it. `feeds` gives the menu of inputs."""
        super().__init__(state.own)
        self._state, self.watcher, self._feeds = state, watcher, feeds
        self._number = 0  # of the search that is shown
        self._shown: tuple[object, Search] | None = None
        self._last_run: Watched | None = None
        self._introduced: tuple[object, object] | None = None  # the source, and any pasted input
        self._problem = state.own.problem  # as the user left it, or as the program's input has shown it
        state.own.guest = self._search

    @property
    def is_busy(self) -> bool:
        return self.watcher.is_busy or not self._is_current

    @property
    def _rules(self) -> Setup:
        return rules_for(self.workspace.setups[0])

    @property
    def _is_current(self) -> bool:
        return self.watcher.shows(self.workspace.drawing, self._rules)

    @property
    def _run(self) -> Watched | None:
        """The program's run on the present input. A run from before an edit is never given."""
        run = self.watcher.run
        return run if run and run.replays and run is self._last_run and self._is_current else None

    @property
    def _replay(self) -> Replay | None:
        return run.replays[self._number] if (run := self._run) else None

    def allows(self, freedom: Freedom) -> bool:
        """Allow drawing only while the picture is of the user's own drawing."""
        run = self._run
        return (
            freedom == "time"
            or not (run and self.watcher.pasted)
            or (self._number == 0 and bool(self.watcher.feed) and own_drawing(run) is not None)
        )

    def _search(self) -> Search:
        replay, drawing = self._replay, self.workspace.drawing
        wanted = replay or (drawing, self._rules)
        if not self._shown or self._shown[0] != wanted:
            is_drawn = self._rules.problem.picture != "states"
            empty = Replay("grid", drawing if is_drawn else None, self._rules)
            self._shown = wanted, (replay or empty).search()
        return self._shown[1]

    def update(self) -> None:
        watcher = self.watcher
        if self.workspace.problem != self._problem:  # the user has chosen it
            self._problem = self.workspace.problem
            watcher.named = named_by_choosing(self._problem)
        if not self.workspace.editor.stroke:
            watcher.work(self.workspace.drawing, self._rules)
        if (run := watcher.run) and run is not self._last_run:
            self._last_run = run
            self._introduce(run)

    def _introduce(self, run: Watched) -> None:
        """Show a new run.

        A program is played when it is first seen. After an edit, what matters is how it ends.
        """
        watcher, playback = self.watcher, self.workspace.playback
        if watcher.pasted:
            if own := own_drawing(run):
                if own[0] != self.workspace.drawing:
                    self._state.open(own[0], Text("program.its_input"), problem=own[1].problem)
                self.workspace.set_problem(own[1].problem)
            self._problem = self.workspace.problem
            watcher.keep(self.workspace.drawing, self._rules)
        self._number = next((at for at, replay in enumerate(run.replays) if replay.fault), 0)
        source, pasted = self._introduced or (None, None)
        if not run.replays:
            return
        if self._introduced is None or watcher.pasted not in (None, pasted):
            playback.unit = "cell"
            playback.set_speed(2 if len(run.replays[self._number].taken) < 60 else 4)
            self._play(self._number)
        elif watcher.source is not source:
            self._to_the_end()
        self._introduced = watcher.source, watcher.pasted

    def _play(self, number: int) -> None:
        self._number = number
        self.workspace.playback.jump(START)
        self.workspace.playback.toggle()

    def _to_the_end(self) -> None:
        if run := self._run:
            faulty = (at for at, replay in enumerate(run.replays) if replay.fault)
            self._number = next(faulty, len(run.replays) - 1)
            self.workspace.playback.jump(END)

    def left(self) -> None:
        self.watcher.pause()

    @property
    def _remark(self) -> Remark:
        if (run := self._run) and (replay := self._replay):
            return remark_at(self.step(0), run, replay)
        return self.watcher.remark if self._is_current else RUNNING

    def choices(self, side: int, seen: Choices) -> Choices:
        source, remark, run = self.watcher.source, self._remark, self._run
        text = source.text if source else say("program.no_source")
        code = (
            listed_source(text, remark.line, remark.tag, say("program.seen_here")) if seen.listing else None
        )
        return seen._replace(listing=None, source=code, hides_queue=bool(run and not run.knows_adds))

    def rings(self, side: int) -> Sequence[Ring]:
        fault = self._replay and self._replay.fault
        if not fault or self.step(0).stage != "result":
            return ()
        taken = [Ring(fault.cell, "bad", say("watch.taken"))] if fault.cell else []
        passed_over = say("watch.never_added" if fault.reason.key.endswith("left_out") else "watch.waiting")
        return taken + ([Ring(fault.waiting, "good", passed_over)] if fault.waiting else [])

    def sentence(self, scenes: Sequence[Scene]) -> Sentence:
        return self._remark.sentence

    def buttons(self) -> list[list[Action]]:
        feed, run = self.watcher.feed, self._run
        name = Text("feed.pasted") if self.watcher.pasted else Text(f"feed.{feed.name}") if feed else "…"
        buttons = [Action("feed", text=Text("program.input", name=name), items=self._feeds)]
        if run and len(run.replays) > 1:
            label = Text("program.search", number=self._number + 1, count=len(run.replays))
            buttons.append(
                Action("which_search", text=label, items=partial(self._search_items, len(run.replays)))
            )
        if self.watcher.remark is NO_ENDS:
            return [[*buttons, Action("move_ends", self._move_the_ends)]]
        if run and run.fault:
            return [[*buttons, Action("to_fault", self._to_the_end)]]
        return [[*buttons, Action("to_the_end", self._to_the_end, lambda: run, text=Text("command.last"))]]

    def _search_items(self, count: int) -> list[Item]:
        first = max(0, min(self._number - _MOST_IN_THE_MENU // 2, count - _MOST_IN_THE_MENU))
        return [
            choice(
                f"search:{at}",
                Text("program.search", number=at + 1, count=count),
                partial(self._play, at),
                at == self._number,
            )
            for at in range(count)[first:][:_MOST_IN_THE_MENU]
        ]

    def _move_the_ends(self) -> None:
        if feed := self.watcher.feed:
            self.workspace.editor.change(feed.with_usable_ends(self.workspace.drawing, self._rules.problem))


def feed_items(watcher: Watcher, workspace: Workspace, of_the_file: Feed | None = None) -> list[Item]:
    """Return the menu of the ways in which the drawing can be written as the program's input."""

    def item(feed: Feed) -> Action:
        is_chosen = not watcher.pasted and watcher.feed and watcher.feed.name == feed.name
        return choice(
            f"feed:{feed.name}", Text(f"feed.{feed.name}"), partial(watcher.give, None, feed), is_chosen
        )

    rules = rules_for(workspace.setups[0])
    own = (feed for feed in (of_the_file, watcher.feed) if feed and feed.drawn_as is rules.problem.drawn_as)
    feeds = {feed.name: feed for feed in (*own, *usual_feeds(rules, watcher.is_a_solution))}
    return list(map(item, feeds.values()))


def named_by_choosing(problem: Problem) -> Problem | None:
    """Return the problem if it can only be there by the user's choice. The usual ones are there anyway."""
    return problem if problem in GRID_PROBLEMS[1:] else None
