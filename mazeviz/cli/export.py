"""Write a PNG of one step, or a looping GIF of the whole search. It needs no display."""

from argparse import ArgumentTypeError, Namespace
from contextlib import suppress
from pathlib import Path

from mazeviz.cli.notes import note_any_edit
from mazeviz.cli.options import (
    Parser,
    add_reading_options,
    add_search_options,
    read_input,
    whole_number,
)
from mazeviz.cli.progress import with_progress
from mazeviz.cli.window import require_pygame
from mazeviz.jobs import finish
from mazeviz.maze.placing import placed
from mazeviz.replay.search import Search
from mazeviz.replay.step import END, Position
from mazeviz.words import UserError


def _speed(text: str) -> float:
    """Viewers slow down a GIF that asks for more than 50."""
    with suppress(ValueError):
        if 0.1 <= float(text) <= 50:
            return float(text)
    raise ArgumentTypeError(f"{text!r} is not a number of steps a second from 0.1 to 50")


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE", help="the maze; - is standard input")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT", help="a .png or a .gif")
    parser.add_argument(
        "--step", type=whole_number(0), metavar="N", help="after N cells are taken (default: the end)"
    )
    parser.add_argument("--speed", type=_speed, metavar="N", help="a GIF's steps a second (default: 1)")
    parser.add_argument("--board-only", action="store_true", help="leave out the queue, code and sentence")
    parser.add_argument("--tree", action="store_true", help="the tree of parents in place of the board")
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    suffix = args.output.suffix.lower()
    if suffix not in (".png", ".gif"):
        raise UserError("cli.needs_suffix", path=str(args.output), suffixes=[".png", ".gif"])
    if suffix == ".gif" and args.step is not None:
        raise UserError("cli.step_in_gif")
    if suffix == ".png" and args.speed:
        raise UserError("cli.speed_in_png")
    drawing, setup, _ = read_input(args)
    search = Search(finish(placed(drawing)), setup)
    search.recorder.reach(args.step or 0)
    if (args.step or 0) > search.trace.taken:
        raise UserError("cli.step_past_end", step=args.step, taken=search.trace.taken)
    require_pygame()
    from mazeviz.export import Slide, write_gif, write_png

    slide, position = (
        Slide([search], args.board_only, as_tree=args.tree),
        END if args.step is None else Position(args.step),
    )
    with_progress(
        write_gif(slide, args.output, args.speed or 1)
        if suffix == ".gif"
        else write_png(slide, position, args.output)
    )
    note_any_edit([search])
    return 0
