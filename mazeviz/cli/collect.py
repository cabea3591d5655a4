"""Turn students' hand-ins into a table for the class, and say what they got wrong most often."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from mazeviz.cli.options import checked_suffix, input_bytes
from mazeviz.cli.parser import Parser
from mazeviz.disk import write_text
from mazeviz.formats.read import text_of
from mazeviz.session.records.class_table import as_csv, hardest_tasks, newest_of_each
from mazeviz.session.records.hand_in import HandIn, hand_ins_in
from mazeviz.words import Text, UserError, printable, say


def add_arguments(parser: Parser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE|FOLDER")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.csv")


def run(args: Namespace) -> int:
    checked_suffix(args.output, [".csv"])
    hand_ins, unread = list[HandIn](), 0
    for name in _files(args.files, args.output):
        for found in _found_in(name):
            if isinstance(found, HandIn):
                hand_ins.append(found)
            else:
                unread += 1
                print(printable(say("collect.unread", file=name, why=found.text)), file=sys.stderr)
    if not hand_ins:
        raise UserError("collect.nothing")
    students = newest_of_each(hand_ins)
    write_text(args.output, as_csv(students))
    counts = Text("collect.counts", hand_ins=len(hand_ins), students=len(students), unread=unread)
    for line in (counts, *hardest_tasks(students), "", Text("summary.caveat")):
        print(printable(str(line)))
    return 0


def _files(names: list[str], output: Path) -> Iterator[str]:
    """Give the files that were named, and those in the folders. Hidden ones are the system's own."""
    for name in names:
        if not Path(name).is_dir():
            yield name
            continue
        for file in sorted(Path(name).rglob("*")):
            is_hidden = any(part.startswith((".", "__MACOSX")) for part in file.relative_to(name).parts)
            if (
                file.is_file()
                and not is_hidden
                and not (file.suffix == output.suffix and file.resolve() == output.resolve())
            ):
                yield str(file)


def _found_in(name: str) -> list[HandIn | UserError]:
    try:
        data = input_bytes(name)
    except UserError as error:
        return [error]
    texts = _parts_of_a_mail(data) if name.lower().endswith(".eml") else [text_of(data)]
    return [found for text in texts for found in hand_ins_in(text)] or [UserError("collect.none_in_it")]


def _parts_of_a_mail(data: bytes) -> list[str]:
    """Return a saved mail's text and attachments. Its HTML only repeats the text."""
    from email import message_from_bytes

    parts = (part for part in message_from_bytes(data).walk() if part.get_content_type() != "text/html")
    bodies = (part.get_payload(decode=True) for part in parts)
    return [text_of(body) for body in bodies if isinstance(body, bytes)]
