"""Make a new maze. It always has a path from the top left to the bottom right."""

import random
import sys
from argparse import Namespace
from pathlib import Path

from mazeviz.cli.options import Parser, pair
from mazeviz.cli.progress import with_progress
from mazeviz.disk import write_text
from mazeviz.maze.generate import KINDS, generate
from mazeviz.maze.write import FORMATS, write


def add_arguments(parser: Parser) -> None:
    parser.add_argument("kind", type=str.lower, choices=KINDS, metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--size", type=pair("21x31"), required=True, metavar="ROWSxCOLS")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same maze")
    parser.add_argument("--format", choices=FORMATS, default="maze", help="(default: maze)")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="(default: standard output)")


def run(args: Namespace) -> int:
    rows, cols = args.size
    seed = random.getrandbits(32) if args.seed is None else args.seed
    text = write(with_progress(generate(args.kind, rows, cols, seed)), args.format)
    if args.output:
        write_text(args.output, text)
    else:
        sys.stdout.write(text)
    return 0
