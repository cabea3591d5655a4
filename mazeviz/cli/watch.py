"""Animate your own program's search, and stop at the first step that no BFS could make."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.checker.follow.feeds import Feed, feed_of, first_maze
from mazeviz.checker.follow.following import cannot_follow, check_size_to_follow, followed
from mazeviz.checker.follow.judging import watched
from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.problem.assignment import usual_layout
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.running.program import Outcome
from mazeviz.cli.notes import note
from mazeviz.cli.options import add_reading_options, input_bytes, reading_options, wanted_problem
from mazeviz.cli.parser import Parser
from mazeviz.cli.student import (
    FAULT_FOUND,
    add_program_options,
    program_from,
    quoted_tail,
    rules_from,
    source_behind,
)
from mazeviz.cli.window import show_if_possible
from mazeviz.drawings.maze import Maze
from mazeviz.formats.write import runs_corner_to_corner
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import problem_for
from mazeviz.problems.setup import Setup
from mazeviz.session.editor.editor import Editor
from mazeviz.words import UserError, count_from, printable, say


def add_arguments(parser: Parser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("--format", choices=("01", "12"))
    add_reading_options(parser)
    add_program_options(parser, timeout=5)


def run(args: Namespace) -> int:
    maze, rules, feed = _what_to_give(args)
    source = source_behind(args) if args.source else None
    with program_from(args, source, followed=True) as program:
        execution = finish(followed(program, feed.given(maze), maze.walls.size, source))
    outcome, run = execution.outcome, watched(maze, rules, execution, feed.other_readings(maze))
    feed.check_the_start(run)
    if outcome.trouble and not (run and run.fault):
        print(outcome.trouble, *quoted_tail("check.its_errors", outcome.errors), sep="\n", file=sys.stderr)
    if run is None:
        raise _not_followed(outcome, source)

    if args.json:
        print(json.dumps(_facts(run, source)))
        if not run.fault:
            print(run.result, file=sys.stderr)
    else:
        print(*_story(run, source), sep="\n")
        editor = Editor(maze, Path(args.file).name)
        show_if_possible(editor, rules, args, feed=feed if source else None, watched=run)
    return FAULT_FOUND if run.fault or outcome.trouble else 0


def _what_to_give(args: Namespace) -> tuple[Maze, Setup, Feed]:
    data, rules = input_bytes(args.file), rules_from(args)
    reading, framing = first_maze(data, reading_options(args))
    maze = reading.maze.without_mud()
    for text in reading.notes:
        note(text)
    if args.source:
        check_size_to_follow(maze)
    rules = rules.for_problem(problem_for(maze, wanted_problem(args)))
    if args.format:
        return maze, rules, _converting(args.format, maze, rules)
    if feed := feed_of(reading._replace(drawing=maze), data, framing):
        return maze, rules, feed
    raise UserError("watch.not_text")


def _converting(form: str, maze: Maze, rules: Setup) -> Feed:
    if maze.marks:
        raise UserError("cli.needs_a_maze")
    if form == "01" and not runs_corner_to_corner(maze) and rules.problem.has_goal:
        raise UserError("watch.needs_12")
    return Feed(form, usual_layout(form, rules.problem))


def _not_followed(outcome: Outcome, source: SourceFile | None) -> UserError:
    if source is None:
        return UserError("watch.no_takes")
    if outcome.failure_to_read:
        return UserError("watch.no_steps")
    return UserError("watch.lost", advice=cannot_follow(source))


def _facts(run: Watched, source: SourceFile | None) -> dict[str, object]:
    fault = run.fault
    reason = fault.reason if fault else run.outcome.trouble
    crash_line = source.error_in(run.outcome.errors)[0] if source and run.outcome.ending == "crash" else None
    return {
        "ok": not reason,
        "step": fault and fault.step,
        "reason": reason and str(reason),
        "taken": [[row + count_from(), col + count_from()] for row, col in run.taken],
        "line": fault.line if fault else crash_line,
    }


def _story(run: Watched, source: SourceFile | None) -> list[object]:
    fault = run.fault
    if fault is None:
        return [say("watch.sound", count=len(run.take_lines)), run.result]
    if not (source and fault.line):
        return [fault.title, fault.reason]
    code = printable(source.text.split("\n")[fault.line - 1].strip())
    return [
        fault.title,
        say("watch.at_line", name=source.path.name, line=fault.line, code=code[:200]),
        fault.reason,
    ]
