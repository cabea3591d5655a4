"""What a problem gives, and what the rest of mazeviz may ask it. docs/architecture.md adds one."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from inspect import getfile
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.editing.stroke import Pointer, Stroke
from mazeviz.drawings.exercises import small_maze
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.problems.numbering import PuzzleSpace
from mazeviz.search.catalogue import ALGORITHMS, Algorithm, Measure
from mazeviz.search.outlines import Outline
from mazeviz.search.space import Ints, Space
from mazeviz.words import Text, is_worded


class Setting(NamedTuple):
    """A number that the user chooses for one problem, such as how many walls may be broken."""

    name: str
    usual: int
    most: int


class Rules(NamedTuple):
    """All that a Space is made from, besides the drawing."""

    order: str = "RDLU"
    moves: str = "4"
    ends: str = "SG"
    marks: str = ""
    settings: Mapping[str, int] = {}


class Conclusion(NamedTuple):
    """The last sentence of a search, and the edges that it points at."""

    key: str
    values: Mapping[str, object]
    walk: Sequence[int] = ()  # nodes, each joined to the next


class Difficulty(NamedTuple):
    """How hard an exercise is: its answer, and how many entries BFS takes."""

    answer: float
    taken: int


class Findings(Protocol):
    """What a search came to, as far as a problem needs it for its answer. A Search has all of this."""

    space: Space
    algorithm: Algorithm

    @property
    def moves(self) -> int | None: ...
    @property
    def cost(self) -> float | None: ...
    @property
    def furthest(self) -> int: ...
    @property
    def unreached(self) -> int: ...
    @property
    def island_sizes(self) -> list[int]: ...
    @property
    def order(self) -> list[str]: ...
    @property
    def quality(self) -> str: ...
    @property
    def joined(self) -> tuple[Ints, Ints, Ints]: ...

    @property
    def taken_nodes(self) -> Ints: ...

    def is_least(self, measure: Measure) -> bool: ...
    def is_hopeless(self) -> bool: ...


_QUALITY = {
    "both": "the shortest and the cheapest",
    "shortest": "the shortest, not the cheapest",
    "cheapest": "the cheapest, not the shortest",
    "neither": "neither the shortest nor the cheapest",
}


class Problem:
    """A question that a search can answer. It gives at least `name`, `start`, `moves`, `is_goal`."""

    name: str
    rank = 100  # its place in the menu
    examples: tuple[str, ...] = ()  # files in its folder
    drawn_as: type[Drawing] = Maze

    # What is searched, and how.
    ends = "SG"  # whether it has a start, and a goal
    marks = ""  # the further letters of a maze that it uses
    ends_in_walls = ""  # the ends that may be on a wall
    has_mud = False
    has_many_goals = False
    has_land = False  # in a file, 1 is the floor, and ~ may be the sea
    has_directions = False  # the user chooses the moves and their order
    directed: bool | None = None  # whether edges go one way, if the problem settles that
    settings: tuple[Setting, ...] = ()
    measure: Measure = "moves"  # what its best path has the least of
    proves_its_answer = False  # by its `conclusion`, so that no referee is needed
    own_searches: tuple[Algorithm, ...] = ()  # from its folder. The first takes the place of BFS.
    searches = "bfs dfs"  # the common ones that suit it

    usual_sample: tuple[str, ...] = ()  # an input and its output, if `check` has no other way to know them

    # How it is drawn and told.
    picture: Literal["board", "network", "states"] = "states"
    tools: tuple[str, ...] = ()  # in the top bar
    more_tools: tuple[str, ...] = ()  # above the board
    shares: tuple[str, ...] = ("puzzle",)  # the headings of words and listings that it uses after its own
    noun = "state"  # takes the place of "cell" in the common sentences
    is_built_in = True  # so that a file can hold its drawing

    # Its worksheets.
    difficulty = Difficulty(4, 10)  # of a new exercise

    def start(self, drawing: Any) -> Hashable:
        """Return the first state. A state is any hashable value."""
        raise NotImplementedError

    def moves(self, drawing: Any, state: Any) -> Iterable[Hashable]:
        """Return the states that are one move away."""
        raise NotImplementedError

    def is_goal(self, drawing: Any, state: Any) -> bool:
        raise NotImplementedError

    def space(self, drawing: Any, rules: Rules) -> Space:
        """Make the Space that is searched. Grids and graphs number their own nodes, which is much quicker."""
        moves, is_goal = partial(self.moves, drawing), partial(self.is_goal, drawing)
        return PuzzleSpace(Puzzle(self.start(drawing), moves, is_goal))

    def answer(self, found: Findings) -> Any:
        """Return what a judge would ask for, or None if there is no answer. It is usually a number."""
        return found.moves if self.measure == "moves" else found.cost

    def amount(self, found: Findings) -> float | None:
        """Return the answer as one number, for Compare and for a lesson's task."""
        amount: float | None = self.answer(found)
        return amount

    def answer_in_words(self, found: Findings) -> str:
        """Return what `solve` prints. Scripts read it, so it is the same in every language."""
        if found.moves is None:
            return "No solution!" if found.is_hopeless() else "No path found"
        words = steps_in_words(found, found.moves)
        if found.space.is_weighted:
            words += f"\nIts cost is: {found.cost} ({_QUALITY[found.quality]})"
        return words

    def more_facts(self, found: Findings) -> dict[str, Any]:
        """Return what this problem adds to the JSON of `solve`."""
        return {}

    def outline(self, usual: Outline) -> Outline:
        """Adapt a search's listing to this problem."""
        return usual.for_any_nodes()

    def whole_program(self, listed: str, drawing: Any, language: str) -> str:
        """Complete a listing's program with any part that comes from the drawing."""
        if "puzzle" in self.shares and language != "pseudocode":
            raise MazeError("maze.no_listing", problem=self.title)
        return listed

    def question(self, space: Space) -> Text:
        """Return the task, as the first screen asks it."""
        return self.text("question")

    def conclusion(self, found: Findings) -> Conclusion | None:
        """Return how the search has ended, where that is neither a path nor a count of what it reached."""
        return None

    def exercise(self, random: Random, like: Any, has_weights: bool) -> Drawing:
        """Make a small random drawing, `like` the teacher's if there is one. It may be too easy or hard."""
        return small_maze(random, like, shape=(5, 6), wall_share=0.27)

    def usual_difficulty(self, rules: Rules) -> Difficulty:
        return self.difficulty

    def check_for_paper(self, drawing: Any) -> None:
        """Refuse a drawing that does not fit on a worksheet."""

    def order_on_paper(self, drawing: Any) -> Text:
        """Return the order of the moves, for a worksheet, where no list shows it."""
        return self.text("sheet.order")

    def typed_settings(self, drawing: Any) -> dict[str, str]:
        """Return the texts of a drawing that the user types, by name. A maze or a graph has none."""
        return {}

    def setting_in_brief(self, name: str, text: str) -> Text:
        """Return one of those texts with its name. Of a long list, only the length is given."""
        shown = text if len(text) <= 20 else Text("puzzle.many", count=len(text.replace(",", " ").split()))
        return Text("puzzle.setting", name=self.text(f"setting.{name}"), text=shown or "–")

    def with_typed(self, drawing: Any, typed: Mapping[str, str]) -> Drawing:
        """Return the drawing with some of those texts changed. A text that cannot be used is refused."""
        raise MazeError("puzzle.no_settings", problem=self.title)

    def is_meant_by(self, drawing: Any) -> bool:
        """Tell whether a drawing is for this problem, when the user has named none."""
        return False

    def notes_on(self, drawing: Any) -> list[Text]:
        """Tell the user about anything in the drawing that this problem ignores."""
        return []

    def uses_all_of(self, drawing: Any) -> bool:
        """Tell whether every mark in the drawing means something in this problem."""
        return True

    def stroke(self, drawing: Any, rules: Rules, tool: str, letter: str, pointer: Pointer) -> Stroke:
        """Begin a stroke with one of this problem's tools."""
        raise NotImplementedError

    def as_followed(self, drawing: Any) -> tuple[Drawing, "Problem"]:
        """Return the drawing and the problem under which a student's own run is shown."""
        return drawing, self

    def switches(self, drawing: Any) -> dict[str, tuple[bool, Drawing]]:
        """Return the rules that the drawing itself holds: whether each is on, and the other drawing."""
        return {}

    def with_order(self, drawing: Any, order: str) -> tuple[Drawing, str]:
        """Give the neighbour order to the drawing if it holds its own. Return it, and the order for Rules."""
        return drawing, order

    @property
    def options(self) -> tuple[str, ...]:
        """The command line's options that only this problem has."""
        return tuple(setting.name for setting in self.settings)

    @property
    def has_goal(self) -> bool:
        return "G" in self.ends

    @property
    def letters(self) -> str:
        """The marks that are no starts or goals, such as keys and doors."""
        return self.marks.strip("SG")

    @property
    def algorithms(self) -> list[Algorithm]:
        """The searches that suit it. The first is its BFS."""
        return [*self.own_searches, *(ALGORITHMS[name] for name in self.searches.split())]

    def accepts(self, drawing: Drawing) -> bool:
        return isinstance(drawing, self.drawn_as)

    @cached_property
    def folder(self) -> Path:
        return Path(getfile(type(self))).parent

    def example(self, name: str) -> Path | Drawing:
        """Return one of its examples, or the file that holds it."""
        return self.folder / f"{name}.maze"

    @property
    def drawing_key(self) -> object:
        """What problems have in common if they share one drawing in the window."""
        return self.drawn_as

    @property
    def title(self) -> Text:
        return self.text("name", name=self.name)

    @property
    def scopes(self) -> list[str]:
        """The tables in the locales that hold its own words, the most particular first."""
        return [f"problem.{name}" for name in (self.name, *self.shares)]

    def text(self, key: str, /, **values: object) -> Text:
        """Return this problem's own wording of a phrase if it has one, and else the common wording."""
        own_keys = (f"{scope}.{key}" for scope in self.scopes)
        return Text(next(filter(is_worded, own_keys), key), **values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self)  # a child process gets a copy

    def __hash__(self) -> int:
        return hash(self.name)


def steps_in_words(found: Findings, moves: int) -> str:
    return f"The min step is: {moves}" if found.is_least("moves") else f"The step count is: {moves}"
