from itertools import combinations

import numpy as np
import pytest

from mazeviz.style.palette import palette
from mazeviz.style.theme import DARK, LIGHT

themes = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])

LUMINANCE = [0.2126, 0.7152, 0.0722]
# Linear RGB as each kind of eye sees it: red and green collapse onto one axis.
EYES = {
    "grey": [LUMINANCE] * 3,
    "protanopia": [[0.112, 0.888, 0], [0.112, 0.888, 0], [0.004, -0.004, 1]],
    "deuteranopia": [[0.293, 0.707, 0], [0.293, 0.707, 0], [-0.022, 0.022, 1]],
}


def linear(colour):
    levels = np.array(colour) / 255
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)


def contrast(first, second):
    low, high = sorted(linear(colour) @ LUMINANCE for colour in (first, second))
    return (high + 0.05) / (low + 0.05)


def lab(rgb):
    xyz = np.array([[0.434, 0.376, 0.190], LUMINANCE, [0.018, 0.109, 0.873]]) @ np.clip(rgb, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@themes
def test_text_has_a_contrast_of_4_5(theme):
    inks = [theme.ink, theme.muted, theme.accent, theme.good, theme.bad]
    pairs = [
        (ink, ground) for ink in inks for ground in (theme.card, theme.page, theme.hover, theme.highlight)
    ]
    fills = [*inks, theme.start, theme.goal, *palette(theme)[:128]]
    pairs += [(theme.ink_on(fill), fill) for fill in fills]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@themes
@pytest.mark.parametrize("eye", EYES)
def test_neighbouring_layers_stay_apart(theme, eye):
    for pair in combinations(theme.layers, 2):
        first, second = (lab(np.array(EYES[eye]) @ linear(colour)) for colour in pair)
        assert np.linalg.norm(first - second) >= (7 if eye == "grey" else 12), pair


@themes
@pytest.mark.parametrize("eye", EYES)
def test_states_stay_apart(theme, eye):
    for done in theme.layers:
        states = [theme.floor, theme.wall, theme.queued, theme.current, done]
        for first, second in [*combinations(states, 2), (theme.path, done), (theme.mud, theme.floor)]:
            seen = [lab(np.array(EYES[eye]) @ linear(colour)) for colour in (first, second)]
            assert np.linalg.norm(seen[0] - seen[1]) >= 9, (first, second)
