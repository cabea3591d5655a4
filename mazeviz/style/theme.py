"""The colours. A cell's states differ in lightness too, so they survive grey and colour blindness."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from mazeviz.scene.parts import Tone

Colour = tuple[int, int, int]


@lru_cache(1024)
def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


@dataclass(frozen=True, eq=False)
class Theme:
    """A set of colours for the whole interface."""

    page: Colour
    card: Colour
    line: Colour
    hover: Colour
    ink: Colour
    muted: Colour
    accent: Colour
    good: Colour
    bad: Colour
    highlight: Colour  # behind the running line of code
    floor: Colour
    wall: Colour
    mud: Colour
    mud_dots: Colour
    queued: Colour
    layers: tuple[Colour, ...]  # of the done cells
    goal_layers: tuple[Colour, ...]  # of those that were reached from the goal
    islands: tuple[Colour, ...]
    land: Colour
    water: Colour
    unreached: Colour
    key: Colour
    current: Colour
    start: Colour
    goal: Colour
    path: Colour

    def pin(self, letter: str) -> Colour:
        colour: Colour = getattr(self, colour_of_pin(letter))
        return colour

    def ink_on(self, fill: Colour) -> Colour:
        """Return near-black or white, whichever reads better."""
        return (255, 255, 255) if luminance(fill) < 0.19 else (12, 16, 24)


def colour_of_pin(letter: str) -> str:
    """Return the theme's name for the colour of a start, a goal, an island's number, or a key or door."""
    return {"S": "start", "G": "goal", "#": "ink"}.get(letter[0], "key")


@lru_cache(1024)
def luminance(colour: Colour) -> float:
    red, green, blue = ((level / 255) ** 2.2 for level in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


LIGHT = Theme(
    page=(242, 244, 247),
    card=(255, 255, 255),
    line=(211, 217, 226),
    hover=(230, 238, 248),
    ink=(27, 34, 46),
    muted=(84, 95, 112),
    accent=(10, 98, 181),
    good=(0, 112, 82),
    bad=(184, 32, 40),
    highlight=(255, 240, 199),
    floor=(241, 244, 248),
    wall=(41, 50, 65),
    mud=(168, 136, 100),
    mud_dots=(101, 82, 60),
    queued=(255, 205, 84),
    layers=((118, 197, 212), (140, 158, 244), (30, 144, 200)),
    goal_layers=((240, 176, 216), (214, 136, 214), (232, 128, 160)),
    islands=(
        *((150, 210, 130), (240, 160, 190), (200, 170, 240), (70, 184, 150)),
        *((214, 160, 112), (184, 196, 72), (226, 130, 214)),
    ),
    land=(244, 234, 204),
    water=(44, 112, 184),
    unreached=(252, 208, 204),
    key=(130, 84, 0),
    current=(196, 70, 0),
    start=(0, 118, 88),
    goal=(160, 34, 120),
    path=(72, 44, 160),
)

DARK = Theme(
    page=(17, 21, 27),
    card=(28, 34, 43),
    line=(66, 76, 92),
    hover=(44, 56, 74),
    ink=(232, 236, 242),
    muted=(168, 178, 194),
    accent=(116, 180, 250),
    good=(98, 214, 168),
    bad=(255, 150, 146),
    highlight=(70, 56, 22),
    floor=(52, 60, 73),
    wall=(5, 7, 10),
    mud=(124, 92, 56),
    mud_dots=(74, 55, 34),
    queued=(255, 205, 84),
    layers=((24, 88, 130), (78, 92, 190), (40, 132, 196)),
    goal_layers=((128, 48, 104), (112, 68, 156), (160, 60, 92)),
    islands=(
        *((56, 116, 48), (156, 56, 104), (112, 76, 176), (16, 112, 92)),
        *((140, 76, 36), (100, 108, 20), (136, 52, 140)),
    ),
    land=(176, 164, 132),
    water=(16, 48, 100),
    unreached=(104, 40, 44),
    key=(250, 214, 130),
    current=(244, 118, 44),
    start=(72, 204, 156),
    goal=(238, 132, 204),
    path=(244, 240, 255),
)


@cache
def theme_for(is_dark: bool, as_in_textbooks: bool = False) -> Theme:
    """Choose a theme. In many textbooks a node is white at first, grey while it waits, and then black."""
    theme = DARK if is_dark else LIGHT
    white, grey, black = (255, 255, 255), (168, 168, 168), (0, 0, 0)
    return replace(theme, floor=white, queued=grey, layers=(black,) * 3) if as_in_textbooks else theme


TONES: dict[str, Tone] = {  # by verdict
    **{"": "accent", "added": "good", "met": "good", "edge": "bad"},
    **dict.fromkeys(("wall", "corner", "barred"), "current"),
}
