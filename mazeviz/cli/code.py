"""Print a search as a whole program. Its first lines say what it reads, and what it prints."""

from argparse import Namespace

from mazeviz.cli.options import Parser, add_search_options, setup_from
from mazeviz.scene.listing import PROGRAMMING_LANGUAGES, listing


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--language",
        type=_language,
        choices=PROGRAMMING_LANGUAGES,
        default="python",
        help="(default: python)",
    )
    add_search_options(parser, broken_too=True)


def _language(typed: str) -> str:
    return typed.lower().replace("c++", "cpp")


def run(args: Namespace) -> int:
    print(listing(setup_from(args), args.language).program, end="")
    return 0
