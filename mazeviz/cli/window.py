"""With no command, mazeviz opens its window."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from mazeviz.cli.options import (
    add_reading_options,
    add_search_options,
    add_window_options,
    example_input,
    example_name,
    input_bytes,
    reading_options,
    setup_from,
)
from mazeviz.cli.parser import Parser
from mazeviz.formats.examples import example
from mazeviz.formats.grids.unclear import UnclearSymbols
from mazeviz.formats.reading import SeveralReadings
from mazeviz.formats.write import Stored
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import USUAL_PROBLEM, example_for
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.document import OwnFile
from mazeviz.session.editor.editor import Editor
from mazeviz.session.lessons.loading import BUILT_IN, find_lesson
from mazeviz.trace.search import Search
from mazeviz.window.preview.draft import Draft, drafted, reading_in
from mazeviz.words import Text, UserError, count_from

if TYPE_CHECKING:
    from mazeviz.checker.follow.watcher import Watcher

_SIZES = ((640, 375), (8192, 8192))


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE")
    add_window_options(parser)
    parser.names = {"lesson": list(BUILT_IN)}
    add_reading_options(parser)
    add_search_options(parser)


def run(args: Namespace) -> int:
    # Everything that can be refused is read before the window opens.
    options = reading_options(args)
    lesson = finish(find_lesson(args.lesson)) if args.lesson else None
    data = input_bytes(args.file) if args.file else None
    try:
        result = None if data is None else finish(drafted(data, options))
        doubt = result.error if isinstance(result, Draft) else None
    except SeveralReadings as question:
        result, doubt = None, question
    if doubt and not isinstance(doubt, UnclearSymbols | SeveralReadings):
        raise doubt
    is_in_doubt = isinstance(result, Draft) and not result.is_certain
    reading = reading_in(result) if result and not is_in_doubt else None
    name = example_name(args)
    drawing = reading.drawing if reading else example(name)
    if data is None:
        drawing = example_input(args)
    stored = reading.stored if reading else Stored()
    setup = setup_from(args, drawing, stored)
    if setup.problem != USUAL_PROBLEM:
        Search(drawing, setup)  # too many states, or odd weights
    if args.window and not all(
        low <= side <= high for side, low, high in zip(args.window, *_SIZES, strict=True)
    ):
        raise UserError("cli.window_size", least="640x375", most="8192x8192")
    require_pygame()
    from mazeviz.window.files.source import Source
    from mazeviz.window.loop import Window, new_app

    # A cell that was typed keeps its numbers, whichever counting the window remembers.
    first_row = count_from() if args.start or args.goal else args.count_from
    path = None if args.file in (None, "-") else Path(args.file)
    source = Source(
        data or b"",
        path.name if path else Text("files.pasted"),
        path,
        options,
        OwnFile.holding(path, data or b"") if path else None,
    )
    if result and reading:
        editor = Editor(drawing, source.name, source.own_file(result))
        editor.document.stored = stored
    else:
        editor = Editor(drawing, Text(f"example.{name}"))
    try:
        app = new_app(editor, setup, args.lang, first_row)
    except UserError as no_display:
        raise doubt or no_display from None
    if result and reading:
        app.opener.describe(source, result)
    elif isinstance(result, Draft):
        app.opener.preview(source, result)
    elif isinstance(doubt, SeveralReadings):
        app.opener.ask(source, doubt)
    app.opener.offer_recovery()
    if lesson:
        app.opener.start_lesson(lesson)
    if args.window:
        app.preferences.full_screen = False
    Window(app, args.window).run()
    return 0


def require_pygame() -> None:
    """Check that pygame-ce is installed. It and plain pygame overwrite each other."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        usable = getattr(import_module("pygame"), "IS_CE", False)
    except ImportError:
        usable = False
    if not usable:
        raise UserError("cli.wrong_pygame", python=sys.executable)


def show_if_possible(
    editor: Editor | None,
    rules: Setup,
    args: Namespace,
    watcher: "Watcher | None",
    notice: Sequence[Text] = (),
) -> None:
    """Open the window if there is a display.

    The command's result is already printed, and stands without it.
    """
    sys.stdout.flush()
    name = example_for(rules.problem)
    editor = editor or Editor(example(name), Text(f"example.{name}"))
    try:
        require_pygame()
        from mazeviz.checker.problem.rules import rules_for
        from mazeviz.session.action import Notice
        from mazeviz.window.loop import Window, new_app

        app = new_app(editor, rules.for_drawing(editor.drawing), args.lang, args.count_from)
    except UserError as error:
        print(f"mazeviz: {error}", file=sys.stderr)
        return
    app.preferences.full_screen = False  # the terminal has the rest of the report
    if watcher:
        if watcher.run:
            watcher.keep(editor.drawing, rules_for(app.session.own.setups[0]))
        app.programs.show(watcher)
    if notice:
        app.session.notice = Notice(notice, stays=True)
    Window(app).run()
