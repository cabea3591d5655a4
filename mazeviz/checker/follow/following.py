"""Run a program that was built to be followed, and collect what it reports."""

import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeviz.checker.follow.judging import Execution
from mazeviz.checker.follow.log import MOST_REPORTS
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.running.program import Program
from mazeviz.drawings.maze import Maze
from mazeviz.jobs import Job
from mazeviz.words import Text, UserError

MOST_CELLS = 90_000
_FEWEST_REPORTS, _REPORTS_A_CELL = 20_000, 200
_LONGEST_LOG = 64 * 2**20


def check_size_to_follow(maze: Maze) -> None:
    """Refuse a maze that is too large to follow.

    A larger one would fill the log, and reporting would make a correct program time out.
    """
    if maze.walls.size > MOST_CELLS:
        raise UserError("watch.too_large", rows=maze.rows, cols=maze.cols, limit=MOST_CELLS)


def followed(program: Program, given: str | bytes, cells: int, source: SourceFile | None) -> Job[Execution]:
    most = min(MOST_REPORTS, _FEWEST_REPORTS + _REPORTS_A_CELL * cells)
    with TemporaryDirectory(prefix="mazeviz-", ignore_cleanup_errors=True) as folder:
        (log := Path(folder, "log")).touch()
        variables = {"MAZEVIZ_LOG": str(log), "MAZEVIZ_MOST": str(most)}
        outcome = yield from replace(program, variables=variables).running(given)
        with log.open(encoding="ascii", errors="ignore") as reports:
            text = reports.read(_LONGEST_LOG)
    return Execution(
        outcome, text, text.count("\n") >= most, _line_that_prints_takes(source) if source else None
    )


def _line_that_prints_takes(source: SourceFile) -> int | None:
    lines = enumerate(source.text.split("\n"), 1)
    return next((number for number, line in lines if re.search(r"""["']take\b""", line)), None)


def cannot_follow(source: SourceFile) -> Text:
    why = Text("watch.java" if source.language == "java" else "watch.no_queue")
    return Text("watch.add_a_line", why=why, line=Text(f"watch.line.{source.language}"))
