"""Draw a maze and step through breadth-first search.

With no command, mazeviz opens its window. The commands, each with its own --help:
  solve      print the answer
  generate   make a new maze
  export     write a PNG or a GIF for slides
  worksheet  write exercises as a PDF
  check      find the smallest maze that your program gets wrong
  watch      animate your program's own search
"""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.cli.options import (
    Parser,
    add_reading_options,
    add_search_options,
    add_window_options,
    input_bytes,
    reading_options,
    setup_from,
)
from mazeviz.editor.editor import Editor
from mazeviz.editor.workspace import Workspace
from mazeviz.jobs import finish
from mazeviz.lessons.loading import BUILT_IN, find_lesson
from mazeviz.maze.examples import EXAMPLES, example
from mazeviz.maze.model import Maze
from mazeviz.maze.reader import read
from mazeviz.replay.search import Setup
from mazeviz.words import Text, UserError, set_language

if TYPE_CHECKING:
    from mazeviz.app.app import App

_SIZES = ((640, 375), (8192, 8192))


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a maze to open; - is standard input")
    add_window_options(parser, ", ".join(BUILT_IN))
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    # Everything that can be refused is read before the window opens.
    setup, options = setup_from(args), reading_options(args)
    lesson = find_lesson(args.lesson) if args.lesson else None
    data = input_bytes(args.file) if args.file else None
    reading = None if data is None else finish(read(data, options))
    if args.window and not all(
        low <= side <= high for side, low, high in zip(args.window, *_SIZES, strict=True)
    ):
        raise UserError("cli.window_size", least="640x375", most="8192x8192")
    require_pygame()
    from mazeviz.app.modes.lesson import start_lesson
    from mazeviz.app.opener import Source

    if data is None or reading is None:
        first = example(EXAMPLES[0])
        maze = Maze(first.walls, options.start or first.start, options.goal or first.goal)
        app = _new_app(Editor(maze, Text(f"example.{EXAMPLES[0]}")), setup, args.lang)
    else:
        path = None if args.file == "-" else Path(args.file)
        source = Source(data, path.name if path else Text("files.pasted"), path, options)
        app = _new_app(Editor(reading.maze, source.name, source.own_file(reading)), setup, args.lang)
        app.opener.describe(source, reading)
    app.opener.offer_recovery()
    if lesson:
        start_lesson(app, lesson)
    _show(app, args.window)
    return 0


def require_pygame() -> None:
    """pygame and pygame-ce overwrite each other, and mazeviz needs the second."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        usable = getattr(import_module("pygame"), "IS_CE", False)
    except ImportError:
        usable = False
    if not usable:
        raise UserError("cli.wrong_pygame", python=sys.executable)


def _new_app(editor: Editor, setup: Setup, language: str | None) -> "App":
    require_pygame()
    from mazeviz.app.app import App
    from mazeviz.app.window import desktop_language, home_folder, start_display

    start_display()
    app = App(Workspace(editor, setup), home_folder())
    if chosen := language or app.preferences.language or desktop_language():
        set_language(chosen)
    return app


def _show(app: "App", size: tuple[int, int] | None = None) -> None:
    from mazeviz.app.window import Window

    if size:
        app.preferences.full_screen = False
    Window(app, size).run()


def show_if_possible(editor: Editor, language: str | None, prepare: Callable[["App"], None]) -> None:
    """For a command whose result is already printed, and stands even with no display."""
    sys.stdout.flush()
    try:
        app = _new_app(editor, Setup(), language)
    except UserError as error:
        print(f"mazeviz: {error}", file=sys.stderr)
        return
    app.preferences.full_screen = False  # the terminal has the rest of the report
    prepare(app)
    _show(app)
