"""Write a web page that plays the search or a lesson, a PNG of one step, a GIF, or a mazeviz file."""

from argparse import ArgumentTypeError, Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from mazeviz.cli.notes import note, note_any_edit
from mazeviz.cli.options import (
    add_reading_options,
    add_search_options,
    checked_suffix,
    example_input,
    example_name,
    read_input,
    setup_from,
    whole_number,
)
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import with_progress
from mazeviz.cli.window import require_pygame
from mazeviz.disk import write_text
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import placed
from mazeviz.formats.examples import example
from mazeviz.formats.write import Stored, write
from mazeviz.jobs import Job, finish
from mazeviz.problems.catalogue import USUAL_PROBLEM, every_search, example_for
from mazeviz.problems.setup import Setup
from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.style.theme import theme_for
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from mazeviz.words import Text, UserError, say

_NATIVE = (".maze", ".graph", ".puzzle")


def _speed(text: str) -> float:
    """Read the speed of a GIF. Viewers slow down a GIF that asks for more than 50."""
    with suppress(ValueError):
        if 0.1 <= float(text) <= 50:
            return float(text)
    raise ArgumentTypeError(say("usage.not_a_speed", typed=repr(text)))


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT")
    parser.add_argument("--lesson", action="append", metavar="NAME|FILE|all")
    parser.add_argument("--live", action="store_true")
    parser.add_argument("--step", type=whole_number(0), metavar="N")
    parser.add_argument("--title", metavar="TEXT")
    parser.add_argument("--speed", type=_speed, metavar="N")
    parser.add_argument("--board-only", action="store_true")
    parser.add_argument("--tree", action="store_true")
    parser.add_argument("--textbook", action="store_true")
    parser.add_argument("--second", type=str.lower, choices=every_search(), metavar="NAME")
    parser.add_argument("--second-order", metavar="RDLU")
    parser.names = {"lesson": list(BUILT_IN), "second": list(every_search())}
    add_reading_options(parser)
    add_search_options(parser, broken_too=True)


def run(args: Namespace) -> int:
    suffix = checked_suffix(args.output, [".html", ".png", ".gif", ".maze"], also=(".htm", *_NATIVE))
    _refuse_idle_options(args, suffix)
    if args.lesson:
        return _export_lessons(args)
    if suffix in _NATIVE:
        return _save(args)
    searches = _searches(args)
    with_progress(_picture(searches, args) if suffix in (".png", ".gif") else _page(searches, args))
    note_any_edit(searches)
    return 0


def _refuse_idle_options(args: Namespace, suffix: str) -> None:
    is_a_page = suffix not in (".png", ".gif")
    of_a_picture = (
        args.step is not None,
        args.speed,
        args.board_only,
        args.tree,
        args.textbook,
        args.second,
        args.second_order,
    )
    if suffix in _NATIVE and (args.lesson or args.live or any(of_a_picture)):
        raise UserError("cli.not_saved")
    if suffix == ".gif" and args.step is not None:
        raise UserError("cli.step_in_gif")
    if suffix != ".gif" and args.speed:
        raise UserError("cli.speed_is_for_gif")
    if is_a_page and args.board_only:
        raise UserError("cli.board_only_in_page")
    if args.title and not is_a_page:
        raise UserError("cli.title_in_picture")
    if args.lesson and not is_a_page:
        raise UserError("cli.lesson_in_picture")
    if args.live and not is_a_page:
        raise UserError("cli.live_picture")
    of_a_search = (args.file, args.title, args.step, args.second, args.second_order, args.problem, args.moves)
    if args.lesson and (
        args.tree
        or args.textbook
        or args.algorithm not in (None, "bfs")
        or any(each is not None for each in of_a_search)
    ):
        raise UserError("cli.lesson_and_search")


def _export_lessons(args: Namespace) -> int:
    from mazeviz.web_page.live_page import write_lessons_page

    named = [each for name in args.lesson for each in (BUILT_IN if name == "all" else [name])]
    _note_a_first_fetch()
    with_progress(write_lessons_page(list(dict.fromkeys(named)), args.output))
    note_any_edit([Search(example(example_for(USUAL_PROBLEM)), Setup()).run()])
    return 0


def _note_a_first_fetch() -> None:
    from mazeviz.web_page.runtime import needs_fetching

    if needs_fetching():
        note(Text("web.fetching"))


def _input(args: Namespace) -> tuple[Drawing, Setup, str]:
    """Return the drawing, its rules, and the title above it in a mazeviz file."""
    if args.file:
        reading, setup = read_input(args)
        return reading.drawing, setup, reading.stored.title
    drawing = example_input(args)
    return drawing, setup_from(args, drawing), ""


def _save(args: Namespace) -> int:
    drawing, setup, title = _input(args)
    if setup.algorithm.exposed_by:
        raise UserError("cli.broken_not_saved")
    Search(drawing, setup)  # too many states, or odd weights
    write_text(args.output, write(drawing, stored=Stored(args.title or title, setup.as_stored)))
    return 0


def _searches(args: Namespace) -> list[Search]:
    drawing, setup, _ = _input(args)
    setups = [setup]
    if args.second or args.second_order:
        algorithm = every_search().get(args.second, setup.algorithm)
        setups.append(replace(setup, algorithm=algorithm, order=args.second_order or setup.order))
    if args.textbook and setup.problem.picture == "board":
        raise UserError("cli.textbook_in_a_maze")
    drawing = finish(placed(drawing))
    searches = [Search(drawing, setup) for setup in setups]
    for search in searches:
        search.recorder.reach(args.step or 0)
    if (args.step or 0) > (taken := max(search.trace.taken for search in searches)):
        raise UserError("cli.step_past_end", step=args.step, taken=taken)
    return searches


def _picture(searches: list[Search], args: Namespace) -> Job[None]:
    require_pygame()
    from mazeviz.exports.pictures import Slide, write_gif, write_png

    slide = Slide(searches, args.board_only, theme_for(False, args.textbook), as_tree=args.tree)
    if args.output.suffix.lower() == ".gif":
        return write_gif(slide, args.output, args.speed or 1)
    return write_png(slide, END if args.step is None else Position(args.step), args.output)


def _page(searches: list[Search], args: Namespace) -> Job[None]:
    from mazeviz.web_page.light_page import write_light_page
    from mazeviz.web_page.recording import Exhibit

    name: str | Text = Text(f"example.{example_name(args)}")
    if args.file:
        name = (args.output if args.file == "-" else Path(args.file)).stem
    exhibit = Exhibit(searches, args.title or name, args.step, args.tree, as_in_textbooks=args.textbook)
    if not args.live:
        return write_light_page(exhibit, args.output)
    from mazeviz.web_page.live_page import write_live_page

    _note_a_first_fetch()
    return write_live_page(exhibit, args.output)
