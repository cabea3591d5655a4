"""The page's commands that ask for something typed: a drawing to paste, a size, and an edge's weight."""

import random
from functools import partial

from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.drawings.generate import KINDS, generate
from mazeviz.drawings.graph import HEAVIEST
from mazeviz.drawings.maze import Maze
from mazeviz.formats.options import Options
from mazeviz.jobs import finish
from mazeviz.session.action import Action
from mazeviz.session.session import Session
from mazeviz.session.view import Typed, Weighing
from mazeviz.web_page.live.opener import open_drawing, open_text
from mazeviz.words import Text, UserError

LONGEST_SIDE = 500


class PageForms:
    """The forms, and what is done with their answers."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def actions(self) -> list[Action]:
        session = self._session

        def may_resize() -> bool:
            return session.mode.allows("setup") and session.workspace.problem.drawn_as is Maze

        def kinds() -> list[Action]:
            return [Action(f"kind_{kind}", partial(self._ask_for_a_new_maze, kind)) for kind in KINDS]

        return [
            Action("paste", self._ask_for_a_text, text=Text("web.paste")),
            Action("generate", items=kinds),
            Action("new_size", self._ask_for_a_size, may_resize, text=Text("command.resize")),
        ]

    def _ask_for_a_text(self) -> None:
        def use(typed: Typed) -> None:
            options = Options().beside(self._session.own.problem)
            open_text(self._session, typed["text"], options, is_the_users=True)

        self._session.ask(Text("command.paste"), Text("web.paste_body"), {"text": ""}, use)

    def _size(self) -> Typed:
        maze = self._session.own.maze
        return {"rows": str(maze.rows), "cols": str(maze.cols)}

    def _ask_for_a_size(self) -> None:
        def use(typed: Typed) -> None:
            self._session.do("resize", *_sides(typed))

        self._session.ask(Text("form.size"), Text("form.size_body", limit=LONGEST_SIDE), self._size(), use)

    def _ask_for_a_new_maze(self, kind: str) -> None:
        def use(typed: Typed) -> None:
            seed = int(_number(typed, "seed", 0, 999_999))
            open_drawing(self._session, finish(generate(kind, *_sides(typed), seed)), Text("form.new"))
            self._session.own.editor.document.saved = None

        texts = {**self._size(), "seed": str(random.randrange(1, 10_000))}
        self._session.ask(Text("form.new"), Text("form.new_body", limit=LONGEST_SIDE), texts, use)

    def ask_for_a_weight(self, weighing: Weighing) -> None:
        def use(edge: Pair, typed: Typed) -> None:
            self._session.do("set_weight", edge, _number(typed, "weight", 0, HEAVIEST, decimals=3))

        edge, weight = weighing
        title = Text("form.weigh", first=str(edge[0]), second=str(edge[1]))
        self._session.ask(title, Text("form.weigh_body"), {"weight": str(weight)}, partial(use, edge))


def _sides(typed: Typed) -> tuple[int, int]:
    rows, cols = (int(_number(typed, name, 1, LONGEST_SIDE)) for name in ("rows", "cols"))
    return rows, cols


def _number(typed: Typed, name: str, least: int, most: int, decimals: int = 0) -> float:
    """Read a number. Many phones offer only a comma for decimals."""
    try:
        number = float(typed[name].replace(",", "."))
    except ValueError:
        number = -1
    if not (least <= number <= most and number == round(number, decimals)):
        key = "web.not_a_weight" if decimals else "web.not_a_whole_number"
        raise UserError(key, name=Text(f"form.{name}"), least=least, most=most)
    return int(number) if number.is_integer() else number
