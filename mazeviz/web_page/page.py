"""Put the player, its style and the recordings together in one file."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template, printable
from typing import NamedTuple

from mazeviz.bundle import ASSETS
from mazeviz.disk import replacing
from mazeviz.jobs import Job, part_of
from mazeviz.scene.wording import names_of
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import built_in_lessons
from mazeviz.session.predict.quiz import MISSES_BEFORE_THE_ANSWER, Quiz
from mazeviz.style.icons import ICONS
from mazeviz.style.lettering import KEYWORD
from mazeviz.trace.search import Search
from mazeviz.web_page.course import Syllabus
from mazeviz.web_page.limits import run_within_limits
from mazeviz.web_page.patches import Data
from mazeviz.web_page.questions import Questions
from mazeviz.web_page.recording import Recording
from mazeviz.web_page.stops import detailed_steps
from mazeviz.web_page.style import colours, font_faces
from mazeviz.web_page.wording import words_of_the_player
from mazeviz.words import Text, in_each_language, language, say

_PLAYER = ASSETS / "web"
_STYLE_SHEETS = ("base", "cards", "queue", "code", "drawing", "layout", "narrow", "wide")
_IMPORT = re.compile(r'^import [^;]+ from "\./([\w.-]+)";\n', re.MULTILINE)


class Exhibit(NamedTuple):
    """One search, or two side by side, and how the page opens."""

    searches: Sequence[Search]
    name: str | Text
    step: int | None = None
    as_tree: bool = False
    listing: str = "python"
    as_in_textbooks: bool = False


def write_search_page(exhibit: Exhibit, path: Path) -> Job[None]:
    yield from _write(search_page(exhibit), path)


def search_page(exhibit: Exhibit) -> Job[str]:
    searches = exhibit.searches
    for search in searches:
        yield from run_within_limits(search)
    recording = Recording(searches, with_code=True, opens_at=exhibit.step or 0)
    recordings = [recording.record()]
    if len(searches) == 1 and not searches[0].algorithm.is_followed:
        quiz = Quiz(searches[0], takes=detailed_steps(searches))
        recordings.append(Questions(quiz, list(recording.stops)).record())
    problem = searches[0].problem.title
    contents = {
        "title": in_each_language(lambda: str(exhibit.name)),
        "subtitle": in_each_language(lambda: say("web.subtitle", problem=problem, names=names_of(searches))),
        "exhibit": {
            "step": exhibit.step,
            "shows_tree": exhibit.as_tree,
            "can_predict": len(recordings) > 1,
            "is_textbook": exhibit.as_in_textbooks,
        },
        "listing": exhibit.listing,
    }
    page = yield from _page(contents, recordings)
    if trouble := searches[0].space.trouble:
        raise trouble
    return page


def write_lessons_page(lessons: Sequence[Lesson], path: Path) -> Job[None]:
    syllabus = Syllabus()
    for lesson in lessons:
        yield from syllabus.add(lesson)
    title = lessons[0].title if len(lessons) == 1 else Text("web.all_lessons")
    contents = {
        "title": in_each_language(lambda: str(title)),
        "lessons": syllabus.lessons,
        "listing": "python",
    }
    yield from _write(_page(contents, syllabus.recordings), path)


def write_built_in_lessons(path: Path) -> Job[None]:
    yield from write_lessons_page(built_in_lessons(), path)


def _write(making: Job[str], path: Path) -> Job[None]:
    page = yield from making
    with replacing(path) as draft:
        draft.write_bytes(page.encode(errors="replace"))
        yield 1  # a last chance to cancel, before the old file is replaced


def _page(contents: Data, recordings: Sequence[Job[Data]]) -> Job[str]:
    contents |= {
        "language": language(),
        "words": in_each_language(words_of_the_player),
        "icons": ICONS,
        "keywords": KEYWORD.pattern,
        "misses_before_the_answer": MISSES_BEFORE_THE_ANSWER,
    }
    characters = set(printable)
    packed = [_packed(contents, characters)]
    for done, recording in enumerate(recordings):
        recorded = yield from part_of(recording, done, len(recordings))
        packed.append(_packed(recorded, characters))
    return Template((_PLAYER / "page.html").read_text("utf-8")).substitute(
        language=language(),
        title=escape(contents["title"][language()]),
        cannot_play=escape(say("web.cannot_play")),
        style=_style_sheets() + colours() + font_faces(characters),
        packed=json.dumps(packed, indent=0),
        player=_script("main.js", set()),
    )


def _packed(data: Data, characters: set[str]) -> str:
    """Pack data for the page, and note its characters for the fonts.

    In base 64, no text can be taken for markup.
    """
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    characters.update(text)
    return b64encode(gzip.compress(text.encode(errors="replace"), mtime=0)).decode()


def _style_sheets() -> str:
    return "\n".join((_PLAYER / f"{name}.css").read_text("utf-8") for name in _STYLE_SHEETS)


def _script(name: str, included: set[str]) -> str:
    """Return a module, with those that it imports in the place of its imports."""
    if name in included:
        return ""
    included.add(name)
    source = (_PLAYER / name).read_text("utf-8")
    imported = [_script(other, included) for other in _IMPORT.findall(source)]
    return "".join(imported) + _IMPORT.sub("", source) + "\n"
