"""The menus that choose the problem, the search, its neighbour order and the rules."""

from collections.abc import Callable, Sequence
from functools import partial

from mazeviz.drawings.maze import Maze
from mazeviz.formats.examples import example
from mazeviz.problems.catalogue import EXAMPLES, PROBLEMS, example_for
from mazeviz.problems.moves import MOVES, ORDERS
from mazeviz.problems.problem import Problem, Setting
from mazeviz.problems.puzzles import OwnPuzzle
from mazeviz.scene.wording import has_an_order, order_label, order_name, search_label
from mazeviz.search.catalogue import Algorithm
from mazeviz.session.action import Action, Item, Notice, choice
from mazeviz.session.state import SessionState
from mazeviz.trace.playback import START
from mazeviz.words import Text


class SetupMenus:
    """The menus for the present problem, and what choosing in them does."""

    def __init__(self, state: SessionState) -> None:
        self._state = state

    def actions(self) -> list[Action]:
        workspace = self._state.workspace
        menus = [
            self._menu("problem", workspace.problem.title, self._problems),
            self._menu("rules", None, self._rules),
        ]
        for side, setup in enumerate(workspace.setups[: workspace.shown]):
            menus.append(self._menu(f"search:{side}", search_label(setup), partial(self._searches, side)))
            menus.append(self._order_menu(side, order_label(setup, short=False)))
        for setting in workspace.problem.settings:
            label = Text(f"menu.{setting.name}", count=workspace.setups[0].settings[setting.name])
            menus.append(self._menu(setting.name, label, partial(self._values, setting)))
        return menus

    def _menu(
        self, name: str, label: object, items: Callable[[], Sequence[Item]], is_of_use: bool = True
    ) -> Action:
        return Action(
            name, enabled=lambda: is_of_use and self._state.mode.allows("setup"), text=label, items=items
        )

    def _problems(self) -> list[Item]:
        """Return the problems, and then what goes with one: its search, its rules and mud."""
        workspace = self._state.workspace
        present, own = workspace.problem, OwnPuzzle()
        problems = PROBLEMS | ({own.name: own} if own.drawing_key in workspace.editors else {})
        items: list[Item] = [
            choice(
                f"problem_{name}", problem.title, partial(self._choose_problem, problem), problem == present
            )
            for name, problem in problems.items()
        ]
        search, tools = Text("menu.search", name=search_label(workspace.setups[0])), self._state.tools
        items += [
            None,
            self._menu("search:0", search, partial(self._searches, 0)),
            self._menu("rules", None, self._rules),
        ]
        if "mud" in present.tools:
            items.append(choice("mud", Text("menu.mud"), partial(tools.choose, "mud"), tools.chosen == "mud"))
        return items

    def _choose_problem(self, problem: Problem) -> None:
        """Change the problem.

        What the user has drawn stays. Only an untouched example gives way to the new problem's.
        """
        state, workspace = self._state, self._state.workspace
        if problem == workspace.problem:
            return
        workspace.set_problem(problem)
        workspace.playback.jump(START)
        state.tools.choose("")
        state.notice = None
        if state.course or not problem.examples:
            return
        open_its_example = partial(state.open_example, example_for(problem))
        shown = [its_problem for name, its_problem in EXAMPLES.items() if example(name) == workspace.drawing]
        if shown and problem not in shown:
            open_its_example()
        elif not shown and problem.drawn_as is Maze:
            lines = [Text("files.still_yours", problem=problem.title), *problem.notes_on(workspace.drawing)]
            state.notice = Notice(lines, [Action("its_example", open_its_example)])

    def _searches(self, side: int) -> list[Item]:
        setup = self._state.workspace.setups[side]

        def item(algorithm: Algorithm) -> Action:
            name, choose = algorithm.name, partial(self._choose_search, side, algorithm)
            return choice(f"search_{name}", Text(f"search.{name}.name"), choose, setup.algorithm.name == name)

        algorithms = setup.problem.algorithms
        items: list[Item] = [item(algorithm) for algorithm in algorithms if not algorithm.exposed_by]
        if broken := [item(algorithm) for algorithm in algorithms if algorithm.exposed_by]:
            items += [None, Text("menu.broken"), *broken, *self._expose(setup.algorithm)]
        return items

    def _choose_search(self, side: int, algorithm: Algorithm) -> None:
        self._state.workspace.choose(side, algorithm=algorithm)
        offer = self._expose(algorithm)
        self._state.notice = Notice([Text(f"search.{algorithm.name}.about")], offer) if offer else None

    def _expose(self, algorithm: Algorithm) -> list[Action]:
        """Offer the maze that shows a broken search's fault, unless that maze is open."""
        is_hidden = algorithm.exposed_by and self._state.workspace.drawing != example(algorithm.exposed_by)
        return (
            [Action("expose", partial(self._state.open_example, algorithm.exposed_by))] if is_hidden else []
        )

    def _order_menu(self, side: int, label: object) -> Action:
        workspace = self._state.workspace
        setup = workspace.setups[side]

        def orders() -> list[Action]:
            return [
                choice(
                    f"order_{order}",
                    order_name(order),
                    partial(workspace.choose, side, order=order),
                    order == setup.order,
                )
                for order in ORDERS
            ]

        return self._menu(
            f"order:{side}", label, orders, has_an_order(setup) and not setup.algorithm.only_tries
        )

    def _rules(self) -> list[Item]:
        workspace = self._state.workspace
        search, setup = workspace.searches[0], workspace.setups[0]
        items: list[Item] = [
            choice(name, None, partial(workspace.editor.change, other), is_on)
            for name, (is_on, other) in setup.problem.switches(workspace.drawing).items()
        ]
        if setup.problem.has_directions:
            for moves in MOVES:
                choose = partial(workspace.set_rule, moves=moves)
                items.append(choice(f"moves:{moves}", Text(f"moves.{moves}"), choose, moves == setup.moves))
            items.append(None)
            if workspace.shown == 1:  # two searches each have a button for it
                items.append(self._order_menu(0, Text("menu.order", order=order_label(setup, short=True))))
        flood = choice("flood", None, partial(workspace.set_rule, flood=not setup.flood), search.floods)
        flood.enabled = lambda: search.space.seeks_a_goal and not setup.algorithm.is_two_sided
        return [*items, flood]

    def _values(self, setting: Setting) -> list[Action]:
        workspace, name = self._state.workspace, setting.name
        setup = workspace.setups[0]

        def choose(value: int) -> None:
            workspace.set_rule(numbers=setup.with_settings(**{name: value}).numbers)

        return [
            choice(f"{name}:{value}", value, partial(choose, value), value == setup.settings[name])
            for value in range(setting.most + 1)
        ]


def example_items(state: SessionState) -> list[Item]:
    """Return the menu of examples, with a heading for each problem."""
    items: list[Item] = []
    for problem in (problem for problem in PROBLEMS.values() if problem.examples):
        items.append(problem.title)
        items += [
            Action(f"example:{name}", partial(state.open_example, name), text=Text(f"example.{name}"))
            for name in problem.examples
        ]
    return items
