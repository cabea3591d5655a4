"""Write printable BFS exercises as a PDF, with the answer key on pages of its own."""

import random
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.notes import note_any_edit
from mazeviz.cli.options import (
    add_reading_options,
    add_search_options,
    read_input,
    setup_from,
    whole_number,
)
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import with_progress
from mazeviz.cli.window import require_pygame
from mazeviz.drawings.maze import Maze
from mazeviz.exports.exercises import MOST_COPIES, exercises
from mazeviz.exports.sheet import sheets
from mazeviz.words import UserError, say


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    parser.add_argument("--copies", type=whole_number(1, MOST_COPIES), default=1, metavar="N")
    parser.add_argument("--seed", type=int, metavar="N")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    if args.output.suffix.lower() != ".pdf":
        raise UserError("cli.needs_suffix", path=str(args.output), suffixes=[".pdf"])
    if not args.file and (args.start or args.goal or args.wall):
        raise UserError("cli.needs_file")
    seed = random.randrange(10_000) if args.seed is None else args.seed
    reading, setup = read_input(args) if args.file else (None, setup_from(args))
    first = reading.drawing if reading else None
    if not setup.problem.has_worksheets or setup.algorithm.is_two_sided:
        raise UserError("cli.sheet_is_for_paths")
    assert first is None or isinstance(first, Maze)
    searches = exercises(first, setup, args.copies, seed)
    require_pygame()
    from mazeviz.exports.worksheet import write_pdf

    with_progress(write_pdf(sheets(searches, seed), say("sheet.document"), args.output))
    note_any_edit(searches)
    return 0
