"""A hand-in: a student's progress in all lessons, as a short text that outlasts a mail program.

A line for people to read comes first. Then `{mazeviz1:`, JSON that is compressed and in base 64, and `}`.
"""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, Mapping
from datetime import datetime
from textwrap import wrap
from typing import NamedTuple

from mazeviz.session.records.progress import LESSONS
from mazeviz.session.records.storage import Data, Storage
from mazeviz.words import LANGUAGES, UserError, say

VERSION = 1
LONGEST_NAME = 60
_LINE, _LARGEST = 56, 2**20  # characters; bytes, once it is unpacked
_BLOCK = re.compile(r"\{mazeviz(\d+):([^{}]*)(\})?")
_QUOTING = re.compile(r"(?m)^.*[>|]|[^A-Za-z0-9+/]")  # what a reply puts before each line, and all spacing

Texts = Mapping[str, str]  # by language


class TaskReport(NamedTuple):
    """One task that a student has tried."""

    page: int
    name: Texts
    is_done: bool
    tries: int
    wrong: Mapping[str, list[str]]  # by language


class LessonReport(NamedTuple):
    """One lesson that a student has begun."""

    name: str
    title: Texts
    task_count: int
    is_finished: bool
    tasks: list[TaskReport]


class HandIn(NamedTuple):
    """All that one student has handed in at one time."""

    student: str
    when: datetime
    lessons: list[LessonReport]


def begun_lessons(storage: Storage) -> list[Data]:
    records = (record for record in storage.under(LESSONS).values() if "report" in record)
    begun = (each for each in records if each["is_finished"] or each["page"] or each["report"]["tasks"])
    return [record["report"] | {"is_finished": _is_finished(record)} for record in begun]


def _is_finished(record: Data) -> bool:
    """Count a lesson as finished once all its tasks are done, even if Finish was never pressed."""
    done = sum(task["is_done"] for task in record["report"]["tasks"])
    return bool(record["is_finished"] or 0 < done == record["report"]["task_count"])


def hand_in_text(student: str, when: datetime, lessons: list[Data]) -> str:
    facts = {"student": student, "when": when.isoformat(timespec="seconds"), "lessons": lessons}
    packed = zlib.compress(
        json.dumps(facts, ensure_ascii=False, separators=(",", ":")).encode(errors="replace"), 9
    )
    heading = say("hand_in.heading", student=re.sub("[{}]", "", student), when=f"{when:%Y-%m-%d %H:%M}")
    return "\n".join([heading, f"{{mazeviz{VERSION}:", *wrap(b64encode(packed).decode(), _LINE), "}\n"])


def hand_ins_in(text: str) -> Iterator[HandIn | UserError]:
    """Find every hand-in in a text. One that cannot be read is given as an error, with the line above it."""
    line, counted = 1, 0
    for block in _BLOCK.finditer(text):
        line, counted = line + text.count("\n", counted, block.start()), block.start()
        above = text[max(0, block.start() - 200) : block.start()].rstrip("> \r\n").rpartition("\n")[2]
        try:
            yield _read(block[2]) if int(block[1]) <= VERSION else UserError("collect.newer", line=line)
        except (ValueError, TypeError, KeyError, zlib.error, RecursionError):
            yield UserError("collect.damaged", line=line, above=above.strip("> \r")[:100])


def _read(block: str) -> HandIn:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(b64decode(_QUOTING.sub("", block) + "=="), _LARGEST)
    facts = json.loads(data if unpacker.eof else "")  # only at the end is its checksum tested
    lessons = [
        LessonReport(
            str(lesson["name"]),
            _texts(lesson["title"]),
            int(lesson["task_count"]),
            bool(lesson["is_finished"]),
            list(map(_task, lesson["tasks"])),
        )
        for lesson in facts["lessons"]
    ]
    when = datetime.fromisoformat(facts["when"])
    return HandIn(str(facts["student"]), when if when.tzinfo else when.astimezone(), lessons)


def _task(task: Data) -> TaskReport:
    wrong = {code: list(map(str, task["wrong"][code])) for code in LANGUAGES}
    return TaskReport(
        int(task["page"]), _texts(task["name"]), bool(task["is_done"]), int(task["tries"]), wrong
    )


def _texts(texts: Data) -> Texts:
    return {code: str(texts[code]) for code in LANGUAGES}
