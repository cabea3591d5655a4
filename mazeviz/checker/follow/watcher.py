"""Keep one program built and run, a little in each frame."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeviz.background import in_background
from mazeviz.checker.follow.examining import Suspicion, examined
from mazeviz.checker.follow.feeds import Feed, MazeFeed, graph_feed, usual_feeds
from mazeviz.checker.follow.following import Student, built_to_follow, cannot_follow
from mazeviz.checker.follow.judging import with_a_verdict
from mazeviz.checker.follow.remarks import Remark, of_trouble
from mazeviz.checker.follow.watched import Subject, Watched
from mazeviz.checker.running.building import BuildError
from mazeviz.checker.running.program import Launcher, Program
from mazeviz.checker.running.source import SourceFile, source_file
from mazeviz.checker.trial import Runs
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.read import text_of
from mazeviz.jobs import Job
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.words import Text, UserError, say

BUILDING, RUNNING = Remark(Text("program.building"), ""), Remark(Text("program.running"), "")
NO_ENDS = Remark(Text("program.no_ends.title"), Text("program.no_ends.why"))
_QUICK = 2**14  # characters of a log or an input
_PROBE_SECONDS = 2


class Watcher:
    """A watcher builds a source file again whenever it is saved, and runs it on the present input.

    That is a text that it was given, until the drawing changes. From then on, a feed writes the drawing.
    """

    def __init__(
        self,
        source: SourceFile | None,
        timeout: float,
        command: Sequence[str] = (),
        launcher: Launcher | None = None,
    ) -> None:
        self.source, self._timeout, self._launcher = source, timeout, launcher
        self.run: Watched | None = None
        self.remark = BUILDING  # in the place of a run
        self.feed: Feed | None = None  # With none, it takes the usual one on which the program gets furthest.
        self.pasted: Subject | None = None
        self.given: str | bytes = ""
        self.named: Problem | None = None  # the problem that the user has said it solves
        self._pasted_on: Drawing | None = None
        self._folder = TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True)
        self._student: Student | None = None
        self._runs: Runs | None = None
        self._job: Job[None] | None = None
        self._built_from: object = None  # the file's time and size
        self._run_on: object = None
        if command:
            self._use(Student(Program(command, timeout)))

    @property
    def is_busy(self) -> bool:
        return self._job is not None or self._stamp() != self._built_from

    @property
    def is_a_solution(self) -> bool:
        return bool(self._student and self._student.program.converts)

    def give(self, subject: Subject | None, feed: Feed | None = None, drawing: Drawing | None = None) -> None:
        """Run the program on a text that belongs to a drawing. With no text, the feed writes the drawing."""
        self.pasted, self.feed, self._pasted_on, self._run_on = subject, feed, drawing, None

    def keep(self, drawing: Drawing, rules: Setup) -> None:
        """Note that the run is about this drawing, which has been made from its input."""
        if self.run and self.pasted:
            reading, text = self.run.reading, text_of(self.pasted.data)
            self.feed = MazeFeed("file", reading) if reading else graph_feed("file", text)
        self._pasted_on, self._run_on = drawing, (drawing, rules)

    def shows(self, drawing: Drawing, rules: Setup) -> bool:
        """Whether its run and its remark are about these."""
        return self._student is None or self._run_on == (drawing, rules)

    def work(self, drawing: Drawing, rules: Setup) -> None:
        if self._pasted_on not in (None, drawing):
            self.pasted = None
        self._pasted_on = drawing
        if self._stamp() != self._built_from:
            self._begin(self.building(), BUILDING)
        elif self._student and not self.shows(drawing, rules):
            self._begin(self._running_on(drawing, rules), RUNNING)
            self._run_on = drawing, rules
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
            self._built_from = self._built_from if self._student else None

    def close(self) -> None:
        self.pause()
        self._folder.cleanup()

    def _stamp(self) -> object:
        try:
            status = self.source and self.source.path.stat()
        except OSError:
            return self._built_from  # some editors save by deleting the file and writing another
        return status and (status.st_mtime_ns, status.st_size)

    def _begin(self, job: Job[None], doing: Remark) -> None:
        if self._job:
            self._job.close()
        self._job, self.run, self._run_on = job, None, None
        self.remark = doing

    def _use(self, student: Student) -> None:
        student.program = replace(student.program, launcher=self._launcher)
        student.followed = student.followed and replace(student.followed, launcher=self._launcher)
        self._student = student
        self._runs = Runs(replace(student.program, timeout=min(_PROBE_SECONDS, self._timeout)))

    def building(self) -> Job[None]:
        if self.source:
            self._built_from, self._student = self._stamp(), None
            self.source = source_file(self.source.path)
            self._use((yield from built_to_follow(self.source, Path(self._folder.name), self._timeout)))
        yield 1

    def _running_on(self, drawing: Drawing, rules: Setup) -> Job[None]:
        if self.pasted:
            yield from self.running(self.pasted._replace(rules=rules), may_be_slow=False)
            return
        if self.feed is None or self.feed.drawn_as is not rules.problem.drawn_as:
            self.feed = yield from self._best_feed(drawing, rules)
        if self.feed.with_usable_ends(drawing, rules.problem) != drawing:
            self.remark = NO_ENDS
        else:
            yield from self.running(self.feed.subject(drawing, rules), may_be_slow=False)

    def _best_feed(self, drawing: Drawing, rules: Setup) -> Job[Feed]:
        merits = {}
        for feed in usual_feeds(rules, self.is_a_solution):
            subject = feed.subject(feed.with_usable_ends(drawing, rules.problem), rules)
            run, suspicions = yield from self._examined(subject, may_be_slow=False)
            steps = max((len(each.watched.replays[0].taken) for each in suspicions), default=0)
            merits[feed] = bool(run.is_sound), steps, not run.outcome.trouble
            if run.is_sound:
                break
        if not merits:
            raise UserError("program.paste_an_input")
        return max(merits, key=merits.__getitem__)

    def running(self, subject: Subject, may_be_slow: bool) -> Job[None]:
        """Run the program on one input. If this process `may_be_slow`, no child process is used."""
        subject = subject._replace(is_named=subject.rules.problem == self.named)
        blind, suspicions = yield from self._examined(subject, may_be_slow)
        assert self._runs
        run = yield from with_a_verdict(blind, suspicions, self._runs, subject.is_named)
        self.run = run
        self.remark = (
            of_trouble(run)
            if run.outcome.trouble
            else Remark(Text("program.lost"), cannot_follow(self.source))
        )

    def _examined(self, subject: Subject, may_be_slow: bool) -> Job[tuple[Watched, list[Suspicion]]]:
        assert self._student
        self.given = subject.data
        run = yield from self._student.running(subject.data)
        is_quick = max(len(run.log), len(run.outcome.errors), len(subject.data)) <= _QUICK
        stays_here = is_quick or may_be_slow or self._launcher
        return (yield from examined(subject, run) if stays_here else in_background(examined, subject, run))
