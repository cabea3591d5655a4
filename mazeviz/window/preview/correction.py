"""What the user has chosen in the preview, and the maze and the answer that follow from it."""

from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter

from mazeviz.drawings.maze import MazeError
from mazeviz.formats.options import Geometry, Role
from mazeviz.jobs import Job
from mazeviz.problems.catalogue import problem_to_keep
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search
from mazeviz.window.files.source import Source
from mazeviz.window.preview.draft import Draft
from mazeviz.words import Text, UserError

_MOST_MENUS = 12


class Correction:
    """The state of the preview: the draft so far, and the search on its maze."""

    def __init__(self, source: Source, draft: Draft, rules: Setup) -> None:
        self.source, self.draft, self._rules = source, draft, rules
        self.search: Search | None = None
        self.answer: Text | None = None
        self.failure: UserError | None = None  # of reading again, or of the search
        self.is_reading = False
        self._job: Job[None] | None = None
        self._take(draft)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    @property
    def groups(self) -> list[list[str]]:
        """The symbols of each menu. Of too many, the rarest share one. Keys and doors have none."""
        block, roles = self.draft.block, self.draft.roles
        symbols = [symbol for symbol in roles if symbol not in set(block.letters)] if block else []
        if len(symbols) <= _MOST_MENUS:
            return [[symbol] for symbol in symbols]
        ends_first = sorted(symbols, key=lambda symbol: roles[symbol] not in ("start", "goal"))
        own = set(ends_first[: _MOST_MENUS - 1])
        others = [symbol for symbol in symbols if symbol not in own]
        return [*([symbol] for symbol in symbols if symbol in own), others]

    def choose_role(self, symbols: Sequence[str], role: Role) -> None:
        self._take(self.draft.with_role(symbols, role))

    def choose_geometry(self, geometry: Geometry, cell: int | None = None) -> None:
        """Read the source again as other cells. That makes other symbols, so their roles are found afresh."""
        options = self.source.options._replace(geometry=geometry, cell=cell, read_as="maze")
        self._begin(self._read_again(self.source._replace(options=options)))
        self.is_reading = True

    def work(self, deadline: float) -> None:
        while self._job:
            try:
                next(self._job)
            except StopIteration:
                self.stop()
            except UserError as error:
                self.stop()
                self.failure = error
            if perf_counter() >= deadline:
                break

    def stop(self) -> None:
        if self._job:
            self._job.close()
        self._job, self.is_reading = None, False

    def _begin(self, job: Job[None]) -> None:
        self.stop()
        self._job, self.answer, self.failure = job, None, None

    def _take(self, draft: Draft) -> None:
        self._begin(self._solve())
        self._show(draft)

    def _show(self, draft: Draft) -> None:
        self.draft, self.search = draft, None
        if draft.reading:
            maze = draft.reading.drawing
            setup = self._rules.for_problem(problem_to_keep(maze, draft.options.asked))
            with suppress(MazeError):  # too many states: the window says so when it is opened
                self.search = Search(maze, setup)

    def _read_again(self, source: Source) -> Job[None]:
        draft = (yield from source.read()).result
        if isinstance(draft, Draft):
            self._show(draft)
        self.is_reading = False
        yield from self._solve()

    def _solve(self) -> Job[None]:
        if search := self.search:
            yield from search.in_slices()
            self.answer = _answer_of(search)


def _answer_of(search: Search) -> Text:
    if search.answer is None:
        return Text("preview.no_path" if search.space.seeks_a_goal else "preview.not_all_reached")
    return search.problem.text("preview.moves", count=search.answer)
