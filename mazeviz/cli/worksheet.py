"""Write printable BFS exercises as a PDF, with the answer key on pages of its own."""

import random
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.notes import note_any_edit
from mazeviz.cli.options import (
    add_reading_options,
    add_search_options,
    checked_suffix,
    example_input,
    read_input,
    reading_options,
    setup_from,
    whole_number,
)
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import with_progress
from mazeviz.cli.solve import tell_what_was_read
from mazeviz.cli.window import require_pygame
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.puzzle import PuzzleSettings
from mazeviz.exports.exercises import MOST_COPIES
from mazeviz.trace.search import Search
from mazeviz.words import UserError


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.pdf")
    parser.add_argument("--copies", type=whole_number(1, MOST_COPIES), default=1, metavar="N")
    parser.add_argument("--seed", type=int, metavar="N")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    checked_suffix(args.output, [".pdf"])
    seed = random.randrange(10_000) if args.seed is None else args.seed
    if args.file:
        reading, setup = read_input(args)
        first: Drawing | None = reading.drawing
        tell_what_was_read(reading.summary, Search(reading.drawing, setup))
    else:
        setup, options = setup_from(args), reading_options(args)
        is_typed = options.typed and setup.problem.drawn_as is PuzzleSettings
        if (options.typed or options.wall) and not is_typed:
            raise UserError("cli.needs_file")
        first = example_input(args) if is_typed else None
    require_pygame()
    from mazeviz.exports.worksheet import write_worksheets

    note_any_edit(with_progress(write_worksheets(first, setup, args.copies, seed, args.output)))
    return 0
