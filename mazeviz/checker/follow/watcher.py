"""Keep one source file built and run, a little in each frame."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mazeviz.background import in_background
from mazeviz.checker.follow.feeds import Feed, usual_feeds
from mazeviz.checker.follow.following import cannot_follow, check_size_to_follow, followed
from mazeviz.checker.follow.judging import Execution, watched
from mazeviz.checker.follow.remarks import Remark, of_trouble
from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.problem.rules import judged_problem
from mazeviz.checker.running.building import BuildError, SourceFile, built, source_file
from mazeviz.checker.running.program import Outcome, Program
from mazeviz.drawings.maze import Maze
from mazeviz.jobs import Job
from mazeviz.problems.setup import Setup
from mazeviz.words import Text, UserError, say

BUILDING, RUNNING = Remark(Text("program.building"), ""), Remark(Text("program.running"), "")
NO_ENDS = Remark(Text("program.no_ends.title"), Text("program.no_ends.why"))
_QUICK_LOG = 2**15  # characters, and cells


class Watcher:
    """A watcher builds a source file again whenever it is saved, and runs it on the present maze."""

    def __init__(self, source: SourceFile, feed: Feed | None, timeout: float) -> None:
        """With no feed, the watcher takes the usual one on which the program gets furthest."""
        self.source, self.feed, self._timeout = source, feed, timeout
        self.run: Watched | None = None
        self.remark = BUILDING  # in the place of a run
        self.given: str | bytes = ""
        self._folder = TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True)
        self._program: Program | None = None
        self._job: Job[None] | None = None
        self._built_from: object = None  # the file's time and size
        self._run_on: object = None

    @property
    def is_busy(self) -> bool:
        return self._job is not None or self._stamp() != self._built_from

    def shows(self, maze: Maze, rules: Setup) -> bool:
        """Whether its run and its remark are about these."""
        return self._program is None or self._run_on == (maze, rules, self.feed)

    def work(self, maze: Maze, rules: Setup) -> None:
        if self._stamp() != self._built_from:
            self._built_from, self._program = self._stamp(), None
            self._begin(self._build(), BUILDING)
        elif self._program and not self.shows(maze, rules):
            self._begin(self._run(self._program, maze, rules), RUNNING)
            self._run_on = maze, rules, self.feed
        try:
            if self._job and next(self._job, None) is None:
                self._job = None
        except BuildError as error:
            self._job = None
            self.remark = Remark(Text("program.does_not_build"), error.text, error.line, say("program.error"))
        except UserError as error:
            self._job, self.remark = None, Remark(Text("program.cannot_run"), error.text)

    def pause(self) -> None:
        """End whatever is running. It begins again with the next work."""
        if self._job:
            self._job.close()
            self._job = self._run_on = None
            self._built_from = self._built_from if self._program else None

    def close(self) -> None:
        self.pause()
        self._folder.cleanup()

    def _stamp(self) -> object:
        try:
            status = self.source.path.stat()
        except OSError:
            return self._built_from  # some editors save by deleting the file and writing another
        return status.st_mtime_ns, status.st_size

    def _begin(self, job: Job[None], doing: Remark) -> None:
        if self._job:
            self._job.close()
        self._job, self.run, self._run_on = job, None, None
        self.remark = doing

    def _build(self) -> Job[None]:
        self.source = source_file(self.source.path)
        self._program = yield from built(self.source, Path(self._folder.name), self._timeout, followed=True)
        yield 1

    def _run(self, program: Program, maze: Maze, rules: Setup) -> Job[None]:
        check_size_to_follow(maze)
        feed = self.feed or (yield from self._best_feed(program, maze, rules))
        self.feed, self._run_on = feed, (maze, rules, feed)
        if feed.with_usable_ends(maze, rules.problem) != maze:
            self.remark = NO_ENDS
            return
        outcome, run = yield from self._followed(program, feed, maze, rules)
        feed.check_the_start(run)
        self.run = run
        lost = Remark(Text("program.lost"), cannot_follow(self.source))
        self.remark = of_trouble(outcome, self.source) if outcome.trouble else lost

    def _best_feed(self, program: Program, maze: Maze, rules: Setup) -> Job[Feed]:
        merits = {}
        for feed in usual_feeds(judged_problem(rules), self.source.is_a_solution):
            usable = feed.with_usable_ends(maze, rules.problem)
            outcome, run = yield from self._followed(program, feed, usable, rules)
            is_sound = run is not None and not run.fault and not outcome.trouble
            merits[feed] = is_sound, len(run.take_lines) if run else 0, not outcome.trouble
            if is_sound:
                break
        return max(merits, key=merits.__getitem__)

    def _followed(
        self, program: Program, feed: Feed, maze: Maze, rules: Setup
    ) -> Job[tuple[Outcome, Watched | None]]:
        self.given = feed.given(maze)
        run = yield from followed(program, self.given, maze.walls.size, self.source)
        arguments = maze, rules, run, feed.other_readings(maze)
        is_quick = max(len(run.log), len(run.outcome.errors), maze.walls.size) <= _QUICK_LOG
        judging = _judged(*arguments) if is_quick else in_background(_judged, *arguments)
        return run.outcome, (yield from judging)


def _judged(maze: Maze, rules: Setup, run: Execution, other_mazes: list[Maze]) -> Job[Watched | None]:
    yield 0
    return watched(maze, rules, run, other_mazes)
