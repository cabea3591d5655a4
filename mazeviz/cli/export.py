"""Write a PNG of one step, or a looping GIF of the whole search. It needs no display."""

from argparse import Namespace
from pathlib import Path

from mazeviz.cli.notes import note_any_edit
from mazeviz.cli.options import (
    Parser,
    add_reading_options,
    add_search_options,
    read_input,
    setup_from,
    whole_number,
)
from mazeviz.cli.progress import with_progress
from mazeviz.cli.window import require_pygame
from mazeviz.replay.search import Search
from mazeviz.replay.step import END, Position
from mazeviz.words import UserError


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="the maze; - is standard input")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="a .png or a .gif")
    parser.add_argument(
        "--step", type=whole_number(0), metavar="N", help="after N cells are taken (default: the end)"
    )
    parser.add_argument("--board-only", action="store_true", help="leave out the queue, code and sentence")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    suffix, setup = args.output.suffix.lower(), setup_from(args)
    if suffix not in (".png", ".gif"):
        raise UserError("cli.needs_suffix", path=str(args.output), suffixes=[".png", ".gif"])
    if suffix == ".gif" and args.step is not None:
        raise UserError("cli.step_in_gif")
    search = Search(read_input(args).maze, setup)
    search.recorder.reach(args.step or 0)
    if (args.step or 0) > search.trace.taken:
        raise UserError("cli.step_past_end", step=args.step, taken=search.trace.taken)
    require_pygame()
    from mazeviz.export import Slide, write_gif, write_png

    slide, position = Slide([search], args.board_only), END if args.step is None else Position(args.step)
    with_progress(
        write_gif(slide, args.output) if suffix == ".gif" else write_png(slide, position, args.output)
    )
    note_any_edit([search])
    return 0
