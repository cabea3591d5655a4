"""Write a search as a PNG or a GIF, through the window's own renderers and with no display."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from mazeviz.disk import replacing
from mazeviz.exports.slide import boards_on_a_slide, draw_boards, draw_slide
from mazeviz.jobs import Job, part_of
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.difference import side_by_side
from mazeviz.scene.parts import Scene
from mazeviz.scene.spots import focus_of, pages_of_states, states_reached
from mazeviz.style.theme import LIGHT, Theme
from mazeviz.trace.lines import step_at
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step

MOST_FRAMES = 120
_REST = 3  # seconds on the result, at least


class Slide(NamedTuple):
    """How to picture one search, or two side by side."""

    searches: Sequence[Search]
    board_only: bool = False
    theme: Theme = LIGHT
    listing: str = "python"
    as_tree: bool = False
    other_edges: bool = False

    def picture(self, position: Position) -> pygame.Surface:
        scenes = [self._scene(step_at(search, position)) for search in self.searches]
        if self.board_only:
            return draw_boards(scenes, self.theme)
        banner = side_by_side(self.searches, scenes) if len(scenes) > 1 else None
        return draw_slide(scenes, banner, self.theme)

    def _scene(self, step: Step) -> Scene:
        choices = Choices(is_compared=True) if len(self.searches) > 1 else Choices(listing=self.listing)
        if step.search.space.has_states:
            maze = step.search.maze
            room = boards_on_a_slide((maze.rows, maze.cols), len(self.searches))
            pages, page = pages_of_states(states_reached(step), focus_of(step), room)
            choices = choices._replace(states=pages[page])
        return scene_at(step, choices._replace(as_tree=self.as_tree, other_edges=self.other_edges))


def write_png(slide: Slide, position: Position, path: Path) -> Job[None]:
    yield from _searching(slide)
    with replacing(path) as draft, draft.open("wb") as file:
        pygame.image.save(slide.picture(position), file, "png")
        yield 1  # a last chance to cancel, before the old file is replaced


def write_gif(slide: Slide, path: Path, speed: float = 1) -> Job[None]:
    """Write a GIF, with only the pixels that change in each frame. `speed` is in frames a second."""
    from PIL import GifImagePlugin, Image

    def image(step: int) -> Image.Image:
        surface = slide.picture(Position(step))
        return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))

    yield from part_of(_searching(slide), 0, 2)
    steps = sampled_steps(max(search.trace.last_step for search in slide.searches))
    unchanged = 255  # the one colour that the palette leaves free
    samples = np.vstack([np.asarray(image(steps[(len(steps) - 1) * part // 4])) for part in range(5)])
    palette = Image.fromarray(samples).quantize(unchanged, Image.Quantize.MAXCOVERAGE)
    previous = None
    with replacing(path) as draft, draft.open("wb") as file:
        for count, step in enumerate(steps):
            yield (1 + count / len(steps)) / 2
            frame = image(step).quantize(palette=palette, dither=Image.Dither.NONE)
            pixels = np.asarray(frame)
            if previous is None:
                frame.putpalette(bytes(palette.getpalette() or []).ljust(3 * 256, b"\0"))
                file.writelines(GifImagePlugin.getheader(frame, info={"loop": 0})[0])
            else:
                frame.frombytes(np.where(pixels == previous, unchanged, pixels).astype(np.uint8).tobytes())
            seconds = max(_REST, 1 / speed) if step == steps[-1] else 1 / speed
            wait = 10 * round(100 * seconds)  # a GIF counts in hundredths
            file.writelines(GifImagePlugin.getdata(frame, duration=wait, transparency=unchanged, disposal=1))
            previous = pixels
        file.write(b";")


def sampled_steps(last: int) -> list[int]:
    """Return every step of a short run; of a long one, MOST_FRAMES evenly spaced from first to last."""
    count = min(MOST_FRAMES, last + 1)
    return [at * last // (count - 1) for at in range(count)]


def _searching(slide: Slide) -> Job[None]:
    for done, search in enumerate(slide.searches):
        yield from part_of(search.in_slices(), done, len(slide.searches))
