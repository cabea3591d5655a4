"""Put the player, its style and its contents together in one HTML file."""

import gzip
import re
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template

from mazeviz.bundle import ASSETS
from mazeviz.disk import replacing
from mazeviz.drawings.graph import CANVAS
from mazeviz.jobs import Job
from mazeviz.session.records.storage import Data
from mazeviz.style.icons import ICONS
from mazeviz.style.lettering import KEYWORD
from mazeviz.style.theme import TONES
from mazeviz.web_page.patches import as_json
from mazeviz.web_page.recording import Exhibit
from mazeviz.web_page.style import cell_looks, colours, font_faces
from mazeviz.web_page.wording import words_of_the_player
from mazeviz.words import in_each_language, language, say

PLAYER = ASSETS / "web"
_STYLE_SHEETS = ("base", "bars", "stage", "cards", "queue", "code", "drawing", "dialogs")
_IMPORT = re.compile(r'^import [^;]+ from "\./([\w.-]+)";\n', re.MULTILINE)


def html_of(exhibit: Exhibit, recording: Data, live: Data | None = None, python: str = "") -> str:
    """Make a page. A live one has its settings too, and at its end, the parts of its Python."""
    contents = {
        "title": in_each_language(lambda: str(exhibit.name)),
        "language": language(),
        "listing": exhibit.listing,
        "opening": {"step": exhibit.step, "as_tree": exhibit.as_tree, "is_textbook": exhibit.as_in_textbooks},
        "words": in_each_language(words_of_the_player),
        "icons": ICONS,
        "keywords": KEYWORD.pattern,
        "cells": cell_looks(),
        "tones": TONES,
        "canvas": CANVAS,
        "recording": recording,
        "live": live,
    }
    sheets = "\n".join((PLAYER / f"{name}.css").read_text("utf-8") for name in _STYLE_SHEETS)
    return Template((PLAYER / "page.html").read_text("utf-8")).substitute(
        language=language(),
        title=escape(str(exhibit.name)),
        cannot_play=escape(say("web.cannot_play")),
        style=sheets + colours() + font_faces(),
        contents=packed(as_json(contents).encode()),
        player=script("main.js"),
        python=python,
    )


def packed(data: bytes, effort: int = 6) -> str:
    """Compress data for the page. In base 64, no text can be taken for markup."""
    return b64encode(gzip.compress(data, effort, mtime=0)).decode()


def script(name: str, included: set[str] | None = None) -> str:
    """Return a module, with those that it imports in the place of its imports."""
    included = set() if included is None else included
    if name in included:
        return ""
    included.add(name)
    source = (PLAYER / name).read_text("utf-8")
    imported = [script(other, included) for other in _IMPORT.findall(source)]
    return "".join(imported) + _IMPORT.sub("", source) + "\n"


def write_html(making: Job[str], path: Path) -> Job[None]:
    html = yield from making
    with replacing(path) as draft:
        draft.write_bytes(html.encode(errors="replace"))
        yield 1  # a last chance to cancel, before the old file is replaced
