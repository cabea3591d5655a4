"""The commands for what the user types: a puzzle's settings, and a node's name and neighbours."""

from collections.abc import Callable, Mapping
from functools import partial

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.edge_list import Name
from mazeviz.drawings.editing.graph_edits import renamed, reordered
from mazeviz.drawings.graph import Graph
from mazeviz.session.action import Action, Notice
from mazeviz.session.state import SessionState
from mazeviz.session.view import Field, Form
from mazeviz.words import UserError, say


class FormCommands:
    """The commands that ask for texts with a Form, and that take its answer."""

    def __init__(self, state: SessionState) -> None:
        self._state = state

    def setting_buttons(self) -> list[Action]:
        workspace = self._state.workspace
        return [
            Action(
                f"setting:{name}",
                partial(self._ask_for_settings, name),
                self._may_edit,
                text=workspace.problem.setting_in_brief(name, text),
            )
            for name, text in workspace.problem.typed_settings(workspace.drawing).items()
        ]

    def gestures(self) -> list[Action]:
        return [
            Action("set_settings", self._set_settings, self._may_edit),
            Action("set_node", self._set_node, self._may_edit),
        ]

    def _may_edit(self) -> bool:
        return self._state.mode.allows("edit")

    def _settings_form(self, focus: str = "") -> Form:
        workspace = self._state.workspace
        problem = workspace.problem
        typed = problem.typed_settings(workspace.drawing).items()
        fields = tuple(Field(name, str(problem.text(f"setting.{name}")), text) for name, text in typed)
        return Form(str(problem.title), str(problem.text("about")), fields, ("set_settings",), focus)

    def _ask_for_settings(self, focus: str) -> None:
        self._state.request = self._settings_form(focus)

    def _set_settings(self, typed: Mapping[str, str]) -> None:
        workspace = self._state.workspace
        self._change(self._settings_form(), typed, partial(workspace.problem.with_typed, workspace.drawing))
        if notes := workspace.problem.notes_on(workspace.drawing):
            self._state.notice = Notice(notes)

    def _set_node(self, node: Name, typed: Mapping[str, str]) -> None:
        graph = self._state.workspace.searches[0].network.graph

        def edited(changes: Mapping[str, str]) -> Graph:
            ordered = reordered(graph, node, changes["neighbours"]) if "neighbours" in changes else graph
            return renamed(ordered, node, changes["name"].strip()) if "name" in changes else ordered

        self._change(node_form(graph, node), typed, edited)

    def _change(
        self, form: Form, typed: Mapping[str, str], edited: Callable[[Mapping[str, str]], Drawing]
    ) -> None:
        """Edit the drawing by the texts that have changed. If they are refused, ask again and say why."""
        changes = {name: typed[name] for name, _, text in form.fields if typed.get(name, text) != text}
        try:
            self._state.workspace.editor.change(edited(changes))
        except UserError as error:
            self._state.request = form.refused(str(error), typed)._replace(focus=next(iter(changes), ""))


def node_form(graph: Graph, node: Name) -> Form:
    fields = [Field("name", say("form.name"), str(node))]
    if len(graph.adjacency[node]) > 1:
        fields.append(Field("neighbours", say("form.neighbours"), ", ".join(map(str, graph.adjacency[node]))))
    return Form(
        say("form.node", name=str(node)), say("form.node_body"), tuple(fields), ("set_node", node), "name"
    )
