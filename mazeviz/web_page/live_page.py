"""The live page: a recording to open on, and then Python itself, with the source of mazeviz."""

from collections.abc import Iterator, Sequence
from math import inf
from pathlib import Path

from mazeviz.bundle import ASSETS, PACKAGE
from mazeviz.jobs import Job, part_of
from mazeviz.session.lessons.loading import BUILT_IN, find_lesson, lesson_title
from mazeviz.session.lessons.writing import as_toml
from mazeviz.session.records.first_storage import BUILT_IN_IDENTITIES, identity_of
from mazeviz.session.records.storage import Data
from mazeviz.session.session import Session
from mazeviz.trace.playback import START
from mazeviz.web_page.document import html_of, script, write_html
from mazeviz.web_page.limits import check_for_a_live_page, run_within_limits
from mazeviz.web_page.live.links import link_to
from mazeviz.web_page.recording import Exhibit, still_picture, whole_recording
from mazeviz.web_page.runtime import SITE, html_part, runtime
from mazeviz.web_page.stops import DETAILED_STEPS, detailed_steps
from mazeviz.words import Text, UserError, count_from

_NOT_NEEDED = {"__pycache__", "cli", "exports", "render", "window", "fonts", "runners", "web"}  # folders


def write_live_page(exhibit: Exhibit, path: Path) -> Job[None]:
    """Write a page that opens on a search, and has all the built-in lessons in its menu."""
    return write_html(_live_page(exhibit, BUILT_IN, opens_on_lessons=False), path)


def write_lessons_page(names: Sequence[str], path: Path) -> Job[None]:
    """Write a page that opens on these lessons. Each is a built-in one's name, or a file."""
    title = lesson_title(names[0]) if len(names) == 1 else Text("web.all_lessons")
    exhibit = Exhibit(Session().own.searches, title)
    return write_html(_live_page(exhibit, names, opens_on_lessons=True), path)


def _live_page(exhibit: Exhibit, lessons: Sequence[str], opens_on_lessons: bool) -> Job[str]:
    check_for_a_live_page(exhibit.searches[0].drawing)
    files, first_identities = dict(_source_files()), {}
    for number, name in enumerate(lessons):
        if name in BUILT_IN:
            first_identities[name] = BUILT_IN_IDENTITIES.get(name, "")
            continue
        lesson, file = (yield from find_lesson(name)), f"/lessons/{number}/{Path(name).stem}.toml"
        files[file], first_identities[file] = as_toml(lesson.values).encode(), identity_of(lesson)
    session = exhibit.session()
    session.tools.shows_tree = exhibit.as_tree
    settings = {
        "link": link_to(session, with_the_step=exhibit.position != START),
        "lessons": first_identities,
        "opens_on_lessons": opens_on_lessons,
        "count_from": count_from(),
        "worker": script("worker.js"),
    }
    python = (yield from part_of(runtime(), 0, 2)) + html_part("mazeviz", files, effort=6)
    recording = yield from part_of(_recording(exhibit), 1, 2)
    return html_of(exhibit, recording, settings | {"size": len(python)}, python)


def _recording(exhibit: Exhibit) -> Job[Data]:
    """Record what is shown while Python starts. It is kept short, since the page will soon have it all."""
    try:
        for search in exhibit.searches:
            yield from run_within_limits(search, most_taken=inf)
    except UserError:
        return (yield from still_picture(exhibit))
    return (yield from whole_recording(exhibit, detailed_steps(exhibit.searches, DETAILED_STEPS)))


def _source_files() -> Iterator[tuple[str, bytes]]:
    """Give the files of mazeviz as they are now, so that a page runs a search that has been edited."""
    for folder, name in (PACKAGE, "mazeviz"), (ASSETS, "mazeviz/assets"):
        for file in sorted(folder.rglob("*")):
            inner = file.relative_to(folder)
            if file.is_file() and _NOT_NEEDED.isdisjoint(inner.parts):
                yield f"{SITE}/{name}/{inner.as_posix()}", file.read_bytes()
