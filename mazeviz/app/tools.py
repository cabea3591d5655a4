"""How the boards are looked at and drawn on. It is the same in every mode."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from mazeviz.editor.stroke import Brush
from mazeviz.render.camera import Camera

Tool = Brush | Literal["pan"]


@dataclass
class Tools:
    move_on: Callable[[], None]  # to be called when the user draws or jumps
    chosen: Tool = "wall"
    camera: Camera = field(default_factory=Camera)
    follows: bool = False

    def choose(self, tool: Tool) -> None:
        """Choosing the pan tool again puts it down."""
        self.chosen = "wall" if self.chosen == tool == "pan" else tool

    def fit(self) -> None:
        self.camera = Camera()

    def toggle_following(self) -> None:
        self.follows = not self.follows
