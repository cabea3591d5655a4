"""A4 pages of real text and lines, in black and white. Sizes are in points."""

from collections.abc import Sequence

from fpdf import FPDF
from pygame import FRect

from mazeviz.bundle import ASSETS
from mazeviz.render import fonts
from mazeviz.render.fonts import Face
from mazeviz.render.painter import SPARE_ON_LEFT, Align

BLACK, WHITE = 0, 255
LEADING = 1.42
_FINE = 10  # lines are broken as on the screen, which measures in whole pixels
OnPaper = tuple[float, float]


class Paper:
    """A PDF that is being written."""

    def __init__(self, title: str) -> None:
        self._pdf = FPDF(unit="pt", format="A4")
        self._pdf.set_title(title)
        self._pdf.set_creator("mazeviz")

    def new_page(self) -> FRect:
        self._pdf.add_page()
        return FRect(0, 0, self._pdf.w, self._pdf.h)

    def as_bytes(self) -> bytes:
        return bytes(self._pdf.output())

    def text(
        self,
        text: str,
        rect: FRect,
        size: float,
        face: Face = "regular",
        align: Align = "left",
        ink: int = BLACK,
    ) -> None:
        """Write one line, centred on the rectangle's height. It shrinks if it must."""
        if not text:
            return
        self._use_font(fonts.file_for(text, face), size)
        width = self._pdf.get_string_width(text)
        if width > rect.w:
            size, width = size * rect.w / width, rect.w
            self._pdf.set_font_size(size)
        self._pdf.set_text_color(ink)
        self._pdf.text(rect.x + (rect.w - width) * SPARE_ON_LEFT[align], rect.centery + 0.36 * size, text)

    def paragraph(self, text: str, rect: FRect, size: float, face: Face = "regular") -> None:
        for at, line in enumerate(_wrapped(text, rect.w, size, face)):
            self.text(line, FRect(rect.x, rect.y + at * size * LEADING, rect.w, size * LEADING), size, face)

    def box(self, rect: FRect, is_filled: bool = False) -> None:
        self._use_pen(0.6)
        self._pdf.rect(rect.x, rect.y, rect.w, rect.h, "DF" if is_filled else "D")

    def blank(self, rect: FRect) -> None:
        self._pdf.set_fill_color(WHITE)
        self._pdf.rect(rect.x, rect.y, rect.w, rect.h, "F")

    def disc(self, centre: OnPaper, radius: float) -> None:
        self._use_pen(0)
        self._pdf.circle(*centre, radius, "F")

    def stroke(self, points: Sequence[OnPaper], thickness: float) -> None:
        self._use_pen(thickness)
        self._pdf.polyline(points)

    def _use_pen(self, thickness: float) -> None:
        self._pdf.set_fill_color(BLACK)
        self._pdf.set_line_width(thickness)

    def _use_font(self, file: str, size: float) -> None:
        """Choose a font. Each is read only if it is used: the Chinese one is large."""
        family = file.lower()
        if family not in self._pdf.fonts:
            self._pdf.add_font(family, fname=ASSETS / "fonts" / file)
        self._pdf.set_font(family, size=size)


def height_of(text: str, width: float, size: float, face: Face = "regular") -> float:
    return len(_wrapped(text, width, size, face)) * size * LEADING


def _wrapped(text: str, width: float, size: float, face: Face) -> Sequence[str]:
    return fonts.wrap(text, int(_FINE * width), round(_FINE * size), face)
