"""Print a search as a whole program. Its first lines say what it reads, and what it prints."""

from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import add_reading_options, add_search_options, read_input, setup_from
from mazeviz.cli.parser import Parser
from mazeviz.cli.streams import write_or_print
from mazeviz.problems.catalogue import PUZZLES
from mazeviz.scene.listing import PROGRAMMING_LANGUAGES, program_for
from mazeviz.trace.search import Search


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--language", type=_language, choices=PROGRAMMING_LANGUAGES, default="python")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE")
    parser.add_argument("file", nargs="?", metavar="FILE")
    add_reading_options(parser)
    add_search_options(parser, broken_too=True)


def _language(typed: str) -> str:
    return typed.lower().replace("c++", "cpp")


def run(args: Namespace) -> int:
    if args.file or args.problem in PUZZLES:
        reading, setup = read_input(args)
        program = program_for(Search(reading.drawing, setup).as_listed, reading.drawing, args.language)
    else:
        program = program_for(setup_from(args), None, args.language)
    write_or_print(program, args.output)
    return 0
