"""Make a new maze. It always has a path from the top left to the bottom right."""

import random
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import pair
from mazeviz.cli.parser import Parser
from mazeviz.cli.progress import with_progress
from mazeviz.cli.streams import write_or_print
from mazeviz.drawings.generate import KINDS, generate
from mazeviz.formats.write import FORMATS, write


def add_arguments(parser: Parser) -> None:
    parser.add_argument("kind", type=str.lower, choices=KINDS, metavar="KIND")
    parser.names = {"kind": list(KINDS)}
    parser.add_argument("--size", type=pair("21x31"), required=True, metavar="ROWSxCOLS")
    parser.add_argument("--seed", type=int, metavar="N")
    parser.add_argument("--format", choices=FORMATS, default="maze")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE")


def run(args: Namespace) -> int:
    rows, cols = args.size
    seed = random.getrandbits(32) if args.seed is None else args.seed
    text = write(with_progress(generate(args.kind, rows, cols, seed)), args.format)
    write_or_print(text, args.output)
    return 0
