"""Show a maze, a graph or a puzzle from Python: in the window, or as a web page."""

import os
from dataclasses import replace
from html import escape
from pathlib import Path

from mazeviz.disk import write_text
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import MazeError
from mazeviz.drawings.placing import placed
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import every_search, problem_called, problem_for
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search


class WebPage:
    """A page that plays one search. A notebook shows it by itself."""

    def __init__(self, html: str) -> None:
        self.html = html

    def save(self, path: str | os.PathLike[str]) -> None:
        write_text(Path(path), self.html)

    def _repr_html_(self) -> str:
        """Return the page in a frame, so that its keys and its style do not mix with the notebook's."""
        style = "width: 100%; height: 680px; border: 0"
        return f'<iframe title="mazeviz" style="{style}" srcdoc="{escape(self.html)}"></iframe>'


def _search(drawing: Drawing, algorithm: str, problem: str | None) -> Search:
    if not isinstance(drawing, Drawing):
        raise MazeError("maze.not_a_maze")
    setup = Setup().for_problem(problem_for(drawing, problem_called(problem)))
    if algorithm not in every_search():
        raise MazeError(
            "maze.unsuited",
            search=algorithm,
            problem=setup.problem.title,
            choices=setup.problem.searches.split(),
        )
    return Search(finish(placed(drawing)), replace(setup, algorithm=every_search()[algorithm]))


def show(drawing: Drawing, algorithm: str = "bfs", *, problem: str | None = None) -> None:
    """Open the window on a Maze, a Graph or a Puzzle. It returns when the window is closed."""
    search = _search(drawing, algorithm, problem)
    if search.recorder.failure:  # at the very first state, so there is nothing to show
        raise search.recorder.failure
    from mazeviz.cli.window import require_pygame

    require_pygame()
    from mazeviz.session.action import Notice
    from mazeviz.session.editor.editor import Editor
    from mazeviz.window.loop import Window, new_app

    app = new_app(Editor(search.drawing, search.problem.title), search.setup, None, None)
    if notes := search.problem.notes_on(search.drawing):
        app.session.notice = Notice(notes, stays=True)
    Window(app).run()


def page(drawing: Drawing, algorithm: str = "bfs", *, problem: str | None = None, title: str = "") -> WebPage:
    """Make a web page that plays the search of a Maze, a Graph or a Puzzle."""
    from mazeviz.web_page.light_page import light_page
    from mazeviz.web_page.recording import Exhibit

    search = _search(drawing, algorithm, problem)
    return WebPage(finish(light_page(Exhibit([search], title or search.problem.title))))
