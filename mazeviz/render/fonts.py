"""The fonts: measuring, wrapping and rendering text, with the results cached."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from typing import Literal

import pygame

from mazeviz.bundle import ASSETS
from mazeviz.style.lettering import CHINESE_FONT_FILE, FONT_FILES
from mazeviz.style.theme import Colour

Face = Literal["regular", "bold", "mono"]

# Classes say what they leave out where that is shorter: a long range takes milliseconds to compile.
_BEYOND_LATIN = re.compile("[^\0-\u218f\u2212\ufffd]")
_KOREAN_OR_JAPANESE = "[\u1100-\u11ff\u3040-\u9fff\uac00-\ud7af\uff66-\uff9f]"  # compiled when needed
_SYSTEM_FONTS = (  # of Linux, Windows and macOS
    "notosanscjkkr notosanscjkjp nanumgothic takaogothic ipagothic malgungothic yugothic meiryo msgothic"
    " applesdgothicneo hiraginosans arialunicodems"
)
_UNDRAWABLE = re.compile("[\x00-\x1f\ud800-\udfff]")
# Chinese breaks between any two characters, but keeps its punctuation off the ends of a line.
_WORD = re.compile(r"[（“《]*(?:[^\0-\u2e7f]|(?:(?!\s)[\0-\u2e7f])+)[，。、；：？！）”》]*\s*|\s+")


@lru_cache(4096)
def file_for(text: str, face: Face) -> str:
    if not _BEYOND_LATIN.search(text):
        return FONT_FILES[face]
    files = chain([CHINESE_FONT_FILE], _system_fonts() if re.search(_KOREAN_OR_JAPANESE, text) else ())
    letters = set(_BEYOND_LATIN.findall(text))
    return next(
        (file for file in files if all(can_draw(letter, file) for letter in letters)), CHINESE_FONT_FILE
    )


def _system_fonts() -> Iterator[str]:
    """Give the files of the system's fonts for Korean and Japanese. The first look takes a moment."""
    pygame.font.init()
    yield from filter(None, map(pygame.font.match_font, _SYSTEM_FONTS.split()))


@cache
def _font(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(ASSETS / "fonts" / file, size)


@lru_cache(8192)
def width(text: str, size: int, face: Face = "regular") -> int:
    return _font(file_for(text, face), size).size(_UNDRAWABLE.sub(" ", text))[0]


@lru_cache(4096)
def glyphs(text: str, size: int, colour: Colour, face: Face = "regular") -> tuple[pygame.Surface, int]:
    """Return the text's picture, and how far below its top the middle of a capital letter is."""
    font = _font(file := file_for(text, face), size)
    picture = font.render(_UNDRAWABLE.sub(" ", text), True, colour)
    if face == "bold" and file == CHINESE_FONT_FILE:
        # Struck twice, to spare a second large file. SDL's own bold clogs the denser characters.
        picture.blit(picture.copy(), (round(size / 36), 0))
    return picture, font.get_ascent() - round(0.36 * size)


@lru_cache(1024)
def can_draw(character: str, file: str | None = None) -> bool:
    """Tell whether a font has a character. A font draws every character that it lacks as the same box."""
    font = _font(file or file_for(character, "mono"), 16)
    drawn, box = (font.render(_UNDRAWABLE.sub(" ", each), True, "black") for each in (character, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


def lacking(text: str) -> list[str]:
    """Return the characters that would be boxes.

    One Chinese character puts a whole line in the Chinese font.
    """
    file = file_for(text, "regular")
    return [character for character in dict.fromkeys(text) if not can_draw(character, file)]


def legible(text: str) -> str:
    """Return the text with a name in the place of each character that the fonts lack, such as an emoji."""
    return _BEYOND_LATIN.sub(lambda found: found[0] if can_draw(found[0]) else _name(found[0]), text)


def _name(character: str) -> str:
    return unicodedata.name(character, "?").lower()


@lru_cache(512)
def wrap(text: str, most: int, size: int, face: Face = "regular") -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in _WORD.findall(paragraph):
            for piece in word if width(word.rstrip(), size, face) > most else [word]:
                if line and width((line + piece).rstrip(), size, face) > most:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return tuple(lines)


def shortened(text: str, most: int, size: int, face: Face) -> str:
    text = text[:200]
    while text and width(text + "…", size, face) > most:
        text = text[:-1]
    return text + "…"
