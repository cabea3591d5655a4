"""Animate your own program's search beside a correct BFS.

Make it print `take ROW COLUMN` to standard error for each cell that it takes from the queue.
"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.checker.watch import Watched, takes_in
from mazeviz.cli.notes import note
from mazeviz.cli.options import Parser, add_reading_options, input_bytes, reading_options
from mazeviz.cli.student import FAULT_FOUND, add_program_options, how_it_ended, program_from, quoted_tail
from mazeviz.cli.window import show_if_possible
from mazeviz.editor.editor import Editor
from mazeviz.jobs import finish
from mazeviz.maze.model import Maze
from mazeviz.maze.reader import read
from mazeviz.maze.write import runs_corner_to_corner, write
from mazeviz.words import UserError, say


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="the maze to give to your program")
    parser.add_argument(
        "--format",
        choices=("01", "12"),
        help="what it reads (default: 12 for a file in that format, else 01)",
    )
    add_reading_options(parser)
    add_program_options(parser, timeout=5)


def run(args: Namespace) -> int:
    reading, program = finish(read(input_bytes(args.file), reading_options(args))), program_from(args)
    given = reading.drawing
    if not isinstance(given, Maze) or given.marks:
        raise UserError("cli.needs_a_maze")
    for text in reading.notes:
        note(text)
    maze = Maze(given.walls, given.start, given.goal)  # a judge knows no mud
    form = args.format or ("12" if reading.form == "12" else "01")
    if form == "01" and not runs_corner_to_corner(maze):
        raise UserError("watch.needs_12")
    outcome = program.run(write(maze, form))
    watched = Watched(maze, takes_in(outcome.errors, maze), outcome)
    cut_off = None if outcome.ending == "finished" else how_it_ended(outcome, program)
    if cut_off and not watched.fault:
        print(cut_off, *quoted_tail("check.its_errors", outcome.errors), sep="\n", file=sys.stderr)
    if not watched.takes:
        raise UserError("watch.no_takes")

    fault = watched.fault
    reason = fault.reason if fault else cut_off
    if args.json:
        print(json.dumps({"ok": not reason, "step": fault and fault.step, "reason": reason and str(reason)}))
        if not fault:
            print(watched.ending, file=sys.stderr)
    else:
        title = fault.title if fault else say("watch.sound", count=len(watched.takes))
        print(title, fault.reason if fault else watched.ending, sep="\n")
        show_if_possible(Editor(maze, Path(args.file).name), args, watched=watched)
    return FAULT_FOUND if reason else 0
