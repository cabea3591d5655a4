"""What the puzzles have in common. Each has a file puzzle.py, which uses only the public `mazeviz.Puzzle`."""

import re
import unicodedata
from collections.abc import Mapping
from importlib import import_module
from random import Random
from typing import Any, ClassVar

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.puzzle import Puzzle, PuzzleSettings
from mazeviz.problems.numbering import PuzzleSpace
from mazeviz.problems.problem import Problem, Rules
from mazeviz.words import Text

_SEARCHES = "bfs dfs dijkstra takes_back"
EVERY_SEARCH = "bfs dfs dijkstra astar greedy bidirectional takes_back"


class OwnPuzzle(Problem):
    """The problem of a Puzzle that the user has written in Python."""

    name = "own"
    drawn_as = Puzzle
    is_built_in = False
    searches = EVERY_SEARCH

    def space(self, puzzle: Puzzle, rules: Rules) -> PuzzleSpace:
        return PuzzleSpace(puzzle)

    def exercise(self, random: Random, like: Puzzle, has_weights: bool) -> Puzzle:
        return like  # only its author could vary it

    def notes_on(self, puzzle: Puzzle) -> list[Text]:
        kind, start = type(puzzle.goal).__name__, type(puzzle.start).__name__
        is_usual = puzzle.goal is None or callable(puzzle.goal) or kind == start
        return [] if is_usual else [Text("puzzle.other_goal", kind=kind, start=start)]


class PuzzleProblem(Problem):
    """A built-in puzzle. Its puzzle.py has a function of the same name, which makes it from its settings."""

    drawn_as = PuzzleSettings
    searches = _SEARCHES
    usual: ClassVar[dict[str, str]]  # each setting, as it is typed
    more_in_the_example: ClassVar[dict[str, str]] = {}
    file_setting = ""  # the one that a file holds

    def arguments(self, typed: dict[str, str]) -> dict[str, Any]:
        """Check the settings, and return them as the arguments of the puzzle's function."""
        raise NotImplementedError

    def random_settings(self, random: Random) -> dict[str, str]:
        """Return settings that are small enough to work by hand."""
        raise NotImplementedError

    def exercise(self, random: Random, like: PuzzleSettings | None, has_weights: bool) -> PuzzleSettings:
        return self.with_typed(None, self.random_settings(random))

    def space(self, drawing: PuzzleSettings, rules: Rules) -> PuzzleSpace:
        make = getattr(import_module(f"{type(self).__module__}.puzzle"), self.name)
        return PuzzleSpace(make(**self.arguments(drawing.values)), trusts_estimates=True)

    def whole_program(self, listed: str, drawing: PuzzleSettings, language: str) -> str:
        if language not in ("python", "pseudocode"):
            raise MazeError("puzzle.only_python")
        source = (self.folder / "puzzle.py").read_text("utf-8").replace('"""', "# ", 1).replace('"""', "", 1)
        source = source.replace("from mazeviz import Puzzle", "from types import SimpleNamespace as Puzzle")
        arguments = ", ".join(f"{name}={value!r}" for name, value in self.arguments(drawing.values).items())
        return listed.replace("THE_PUZZLE", f"{source}\n\npuzzle = {self.name}({arguments})")

    def typed_settings(self, drawing: PuzzleSettings) -> dict[str, str]:
        return drawing.values

    def with_typed(self, drawing: PuzzleSettings | None, typed: Mapping[str, str]) -> PuzzleSettings:
        if unknown := typed.keys() - self.usual.keys():
            raise MazeError(
                "puzzle.no_such_setting",
                problem=self.title,
                name=repr(min(unknown)[:30]),
                names=list(self.usual),
            )
        values = (drawing.values if drawing else self.usual) | {
            name: tidy_setting(text) for name, text in typed.items()
        }
        self.arguments(values)
        return PuzzleSettings(self.name, tuple(values.items()))

    def example(self, name: str) -> PuzzleSettings:
        return self.with_typed(None, self.more_in_the_example)

    def setting_in(self, text: str) -> str | None:
        """Return the `file_setting` that a file's text gives, or None if it is no such file."""
        return None

    def accepts(self, drawing: Drawing) -> bool:
        return isinstance(drawing, PuzzleSettings) and drawing.problem == self.name

    @property
    def drawing_key(self) -> object:
        return self.name


def tidy_setting(text: str) -> str:
    """Return a setting with plain digits and commas, as a Chinese keyboard may not have typed them."""
    return unicodedata.normalize("NFKC", text).strip()


def parts_of(text: str) -> list[str]:
    return re.findall(r"""[^\s,;、()\[\]"']+""", text)


def bad_setting(name: str, text: str, wanted: Text) -> MazeError:
    return MazeError("puzzle.bad_setting", name=name, typed=repr(text[:30]), wanted=wanted)


def whole_numbers(typed: dict[str, str], name: str, least: int, most: int, count: int = 1) -> list[int]:
    """Read a setting that has from one to `count` numbers."""
    parts = parts_of(typed[name])
    if not (
        0 < len(parts) <= count
        and all(re.fullmatch("[0-9]{1,9}", part) and least <= int(part) <= most for part in parts)
    ):
        key = "puzzle.wants_numbers" if count > 1 else "puzzle.wants_a_number"
        raise bad_setting(name, typed[name], Text(key, least=str(least), most=str(most), count=count))
    return list(map(int, parts))
