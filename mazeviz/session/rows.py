"""Which controls stand in each row on the screen. Some wait in a menu until they are in use."""

from collections.abc import Iterable

from mazeviz.session.state import SessionState

TABS = {"board": ("grid", "tree"), "network": ("graph", "tree"), "states": ("tree",)}
_IN_A_MENU_AT_FIRST = ("search:0", "rules", "mud", "tree", "undo", "lecture")


def note_what_is_in_use(state: SessionState, has_a_lecture: bool) -> None:
    """Bring controls out of their menus. They stay out, so that the bars hold still."""
    workspace, tools = state.workspace, state.tools
    setup, editor = workspace.setups[0], workspace.editor
    is_muddy = setup.problem.has_mud and workspace.searches[0].space.is_weighted
    is_in_use = {
        "search:0": setup.algorithm != setup.problem.algorithms[0],
        "rules": setup.changed_rules.keys() - setup.settings.keys(),
        "mud": tools.chosen == "mud" or is_muddy,
        "tree": tools.shows_tree,
        "undo": editor.past and not editor.stroke,
        "lecture": has_a_lecture,
    }
    tools.in_use |= {name for name, is_so in is_in_use.items() if is_so}


def tools_row(state: SessionState) -> tuple[str, ...]:
    return _on_the_screen(state, state.workspace.problem.tools or ["by_hand"]) if _may_change(state) else ()


def setup_row(state: SessionState) -> tuple[str, ...]:
    has_one_search_of_ours = state.mode.sides == 1 and state.mode.shows_our_searches
    names = "problem", *["search:0"] * has_one_search_of_ours, "rules"
    return _on_the_screen(state, names) if _may_change(state) else ()


def modes_row(state: SessionState) -> tuple[str, ...]:
    way_back = ["explore"] * (state.mode.name != "explore")
    return _on_the_screen(state, [*way_back, "predict", "compare", "lessons", "lecture"])


def row_above_the_board(state: SessionState, typed_settings: Iterable[str]) -> tuple[str, ...]:
    problem = state.workspace.problem
    names: list[str] = []
    if state.shows_a_tree and state.workspace.picture == "network":
        names = ["other_edges"]
    elif state.mode.allows("edit") and not state.shows_a_tree:
        names = [*problem.more_tools, "letter"] if problem.letters else [*problem.more_tools]
    return *names, *typed_settings, *(setting.name for setting in problem.settings)


def _may_change(state: SessionState) -> bool:
    """Tell whether the drawing is the user's. A program's own input is only shown."""
    return state.mode.shows_our_searches or state.mode.allows("edit")


def _on_the_screen(state: SessionState, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name in state.tools.in_use or name not in _IN_A_MENU_AT_FIRST)
