"""Print a search as a whole program. Its first lines say what it reads, and what it prints."""

from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import add_search_options, setup_from
from mazeviz.cli.parser import Parser
from mazeviz.cli.streams import write_or_print
from mazeviz.scene.listing import PROGRAMMING_LANGUAGES, listing


def add_arguments(parser: Parser) -> None:
    parser.add_argument("--language", type=_language, choices=PROGRAMMING_LANGUAGES, default="python")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE")
    add_search_options(parser, broken_too=True)


def _language(typed: str) -> str:
    return typed.lower().replace("c++", "cpp")


def run(args: Namespace) -> int:
    write_or_print(listing(setup_from(args), args.language).program, args.output)
    return 0
