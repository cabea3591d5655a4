"""Animate your own program's search, whatever its input, and say what can be seen in it."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from mazeviz.checker.follow.feeds import maze_feed
from mazeviz.checker.follow.following import cannot_follow
from mazeviz.checker.follow.watched import Subject, Watched, own_drawing
from mazeviz.checker.follow.watcher import Watcher
from mazeviz.checker.problem.assignment import usual_layout
from mazeviz.checker.running.source import SourceFile, source_file
from mazeviz.cli.notes import note
from mazeviz.cli.options import add_reading_options, input_bytes, reading_options, wanted_problem
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import with_progress
from mazeviz.cli.student import FAULT_FOUND, NOT_JUDGED, add_program_options, at_line, crash_lines, rules_from
from mazeviz.cli.window import show_if_possible
from mazeviz.formats.picture.decode import decoded, may_be_a_picture
from mazeviz.formats.read import read
from mazeviz.formats.write import runs_corner_to_corner
from mazeviz.jobs import finish
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.editor import Editor
from mazeviz.words import UserError, count_from, say


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--format", choices=("01", "12"))
    add_reading_options(parser)
    add_program_options(parser, timeout=5)


def run(args: Namespace) -> int:
    subject, source = _what_to_give(args), source_file(args.source) if args.source else None
    with closing(Watcher(source, args.timeout, args.program)) as watcher:
        watcher.named = subject.rules.problem if wanted_problem(args) or args.format else None
        watcher.give(subject)
        with_progress(watcher.building())
        with_progress(watcher.running(subject, may_be_slow=True))
        assert watcher.run
        return _report(watcher, watcher.run, subject.rules, args)


def _report(watcher: Watcher, run: Watched, rules: Setup, args: Namespace) -> int:
    outcome, source = run.outcome, watcher.source
    if outcome.trouble and not run.fault:
        print(outcome.trouble, *crash_lines(source, run.crash, outcome), sep="\n", file=sys.stderr)
    if not run.replays:
        raise (
            UserError("watch.no_steps")
            if outcome.failure_to_read
            else UserError("watch.lost", advice=cannot_follow(source))
        )
    print(*_story(run, source), sep="\n", file=sys.stderr if args.json else sys.stdout)
    if args.json:
        print(json.dumps(_facts(run)))
    else:
        own = own_drawing(run)
        editor = own and Editor(own[0], Path(args.file).name)
        show_if_possible(editor, own[1] if own else rules, args, watcher)
    if run.is_sound is None:
        return NOT_JUDGED if outcome.trouble else 0
    return 0 if run.is_sound else FAULT_FOUND


def _what_to_give(args: Namespace) -> Subject:
    data, rules, options = input_bytes(args.file), rules_from(args), reading_options(args)
    if not args.format:
        if not is_a_text(data):
            raise UserError("watch.not_text")
        return Subject(data, options, rules)
    reading = finish(read(data, options._replace(read_as="maze")))
    maze = reading.maze.without_mud()
    for text in reading.notes:
        note(text)
    if maze.marks:
        raise UserError("cli.needs_a_maze")
    if args.format == "01" and not runs_corner_to_corner(maze) and rules.problem.has_goal:
        raise UserError("watch.needs_12")
    return maze_feed(args.format, usual_layout(args.format, rules.problem), rules).subject(maze, rules)


def is_a_text(data: bytes) -> bool:
    return not (data.startswith(b"PK\x03\x04") or (may_be_a_picture(data) and decoded(data)))


def _facts(run: Watched) -> dict[str, object]:
    fault = run.fault
    reason = fault.reason if fault else run.outcome.trouble
    taken = (each for replay in run.replays for each in replay.every_take)
    return {
        "ok": run.is_sound,
        "step": fault and fault.step,
        "reason": reason and str(reason),
        "taken": [
            each if isinstance(each, str) else [each[0] + count_from(), each[1] + count_from()]
            for each in taken
        ],
        "line": fault.line if fault else run.crash[0],
        "view": run.view,
        "observations": list(map(str, run.observations)),
    }


def _story(run: Watched, source: SourceFile | None) -> list[object]:
    if fault := run.fault:
        return [fault.title, *at_line(source, fault.line), fault.explanation]
    return [run.title, run.result, *(say("watch.seen", observation=each) for each in run.observations)]
