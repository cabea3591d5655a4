"""The other problems in the window: choosing them, drawing them, and seeing them as trees."""

import numpy as np
import pygame
import pytest

from mazeviz import Graph, Maze, parse
from mazeviz.formats.examples import example
from mazeviz.problems.catalogue import EXAMPLES, PROBLEMS, example_for
from mazeviz.scene.parts import Spot
from tests.oracle import cells_of


def at(ui, name):
    return ui.place_of(Spot(ui.maze.places[name]))


def on_the_canvas(ui, across, down):
    whole = ui.app.screen.boards[0].view.whole
    return whole.x + round(across * whole.w), whole.y + round(down * whole.h)


def middle(first, second):
    return tuple(np.add(first, second) // 2)


def test_each_problems_tools_appear_only_there(ui):
    def tools():
        return {"mud", "start", "goal", "key", "door", "breaks", "join", "weigh"} & set(ui.names)

    found = {"path": tools()}
    for problem in ("goals", "spread", "islands", "break", "keys", "graph"):
        ui.click("problem", f"problem_{problem}")
        found[problem] = tools()
    assert found == {
        **{"path": set(), "goals": {"goal"}, "spread": {"start"}, "islands": set()},
        **{"break": {"breaks"}, "keys": {"key", "door"}, "graph": {"join", "weigh", "start", "goal"}},
    }


def test_marks_are_drawn_dragged_and_removed_and_no_change_of_problem_loses_any(ui, home):
    ui.open(Maze(np.zeros((3, 6)), mud=np.eye(3, 6, 3)))
    ui.click("problem", "problem_keys", "letter", "letter:b", "key")
    ui.draw((1, 0))
    ui.click("door")
    ui.draw((1, 1))
    ui.draw((2, 0))
    ui.draw((2, 0))
    ui.click("problem", "problem_spread", "start")
    ui.draw((2, 2))
    ui.click("wall")
    ui.draw((2, 2), (2, 3))
    drawn = ui.maze
    assert drawn.marks == {(1, 0): "b", (1, 1): "B", (2, 3): "S"}
    ui.click("problem", "problem_graph")
    ui.drag(on_the_canvas(ui, 0.9, 0.9))
    graph = ui.maze
    for name, problem in PROBLEMS.items():
        ui.click("problem", f"problem_{name}")
        assert ui.maze == {"network": graph, "board": drawn}.get(
            problem.picture, example(example_for(problem))
        )
    assert {parse(file.read_text()) for file in (home / "drawings").glob("*.maze")} == {drawn, graph}
    ui.click("problem", "problem_islands")
    ui.draw((0, 0))  # the start is hidden here, so it cannot be in the way
    assert cells_of(ui.maze.walls) == {(0, 0)}
    ui.press("Ctrl+Z", "Ctrl+Z")
    assert ui.maze.marks == {(1, 0): "b", (1, 1): "B", (2, 2): "S"}


@pytest.mark.parametrize("point", ".,")
def test_a_weight_is_typed_with_its_decimal_point(ui, point):
    ui.paste("A -> B")
    ui.click("weigh")
    ui.drag(middle(at(ui, "A"), at(ui, "B")))
    ui.press("2", point, "5", "Enter")
    assert ui.maze.edges == [("A", "B", 2.5)]
    assert ui.scene.diagram.links[0].weight == "2.5"


def test_an_edge_from_a_node_to_itself_is_drawn(ui):
    pictures = []
    for loop in ({}, {"A": 1}):
        ui.open(Graph({"A": {"B": 1} | loop}, places={"A": (300, 500), "B": (700, 500)}))
        around = pygame.Rect(0, 0, 200, 200).move_to(center=at(ui, "A"))
        pictures.append(pygame.image.tobytes(ui.app.screen.painter.surface.subsurface(around), "RGB"))
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(("down", "outwards"), [(200, -1), (400, 1)])
def test_a_loop_is_erased_where_it_is_drawn(ui, down, outwards):
    ui.open(Graph({"A": {"A": 1, "B": 1}}, places={"A": (down, 300), "B": (down, 700)}))
    (x, y), (right, _) = at(ui, "A"), at(ui, "B")
    ui.drag((x, round(y + outwards * 0.18 * (right - x))), button=3)
    assert ui.maze.edges == [("A", "B", 1)]


def test_land_is_sandy_and_water_is_blue(ui):
    ui.click("problem", "problem_islands")
    ui.paste("0 0 0 0\n0 0 0 1")
    assert "× 7 Water × 1 Land" in ui.text
    ui.click("accept")
    water, land = ui.pixel(ui.at((0, 2))), ui.pixel(ui.at((1, 3)))
    assert (np.argmax(water), np.argmin(land), "Water" in ui.text) == (2, 2, True)


def test_a_graph_is_drawn_weighed_moved_erased_and_undone(ui):
    ui.click("problem", "problem_graph", "maze", "clear")
    assert "empty" in ui.text
    ui.drag(first := on_the_canvas(ui, 0.2, 0.2))
    assert at(ui, "A") == pytest.approx(first, abs=2)
    ui.drag(on_the_canvas(ui, 0.8, 0.2))
    ui.drag(at(ui, "A"), at(ui, "B"))
    ui.drag(at(ui, "B"), on_the_canvas(ui, 0.5, 0.8))
    ui.click("weigh")
    ui.drag(middle(at(ui, "B"), at(ui, "C")))
    ui.press("7", "Enter")
    for tool, name in [("goal", "A"), ("start", "C")]:
        ui.click(tool)
        ui.drag(at(ui, name))
    assert (ui.maze.edges, ui.step.search.finish().trace.cost) == ([("A", "B", 1), ("B", "C", 7)], 8)
    ui.click("rules", "directed")
    assert ui.step.search.finish().trace.moves is None
    ui.click("move")
    ui.drag(at(ui, "C"), target := on_the_canvas(ui, 0.2, 0.8))
    assert at(ui, "C") == pytest.approx(target, abs=2)
    whole = ui.maze
    ui.drag(middle(at(ui, "A"), at(ui, "B")), button=3)
    assert ui.maze.edges == [("B", "C", 7)]
    ui.drag(at(ui, "C"), button=3)
    assert (ui.maze.neighbours, ui.maze.start) == ({"A": {}, "B": {}}, "A")
    ui.press("Ctrl+Z", "Ctrl+Z")
    assert ui.maze == whole
    ui.press("Ctrl+C")
    assert parse(pygame.scrap.get_text()) == whole


@pytest.mark.parametrize(("reading", "kind"), [("matrix", Graph), ("maze", Maze)])
def test_both_readings_of_a_matrix_are_shown_and_one_is_chosen(ui, reading, kind):
    before = ui.maze
    ui.paste("0 1 1\n1 0 0\n1 0 0")
    assert ui.maze == before
    assert "3 nodes, 2 edges" in ui.text and "3 rows, 3 columns" in ui.text
    assert ui.text_faults() == []
    ui.click(f"read_as:{reading}")
    ui.settle()
    assert isinstance(ui.maze, kind)


def test_a_graph_opens_with_no_question_and_so_does_a_maze_after_it(ui):
    ui.paste("A -> B\nB -> C")
    assert (ui.app.session.workspace.problem.name, ui.maze.adjacency["A"]) == ("graph", {"B": 1})
    ui.paste("S.\n#G")
    assert (ui.app.session.workspace.problem.name, ui.maze.goal) == ("path", (1, 1))


@pytest.mark.parametrize(("text", "problem"), [("S.#\n..S", "spread"), ("aS.\n#AG", "keys")])
def test_a_text_for_another_problem_is_offered_as_that(ui, text, problem):
    ui.paste(text)
    ui.click(f"open_as:{problem}")
    ui.settle()
    assert ui.app.session.workspace.problem.name == problem
    assert ui.step.search.finish().trace.taken > 2


def test_what_a_search_cannot_take_is_refused_and_the_drawing_stays(ui, monkeypatch):
    ui.open(graph := Graph({"A": {"B": -1}}, places={"A": (99, 99), "B": (300, 300)}))
    ui.click("search:0", "search_dijkstra")
    assert "a number from 0" in ui.text
    assert (ui.maze, ui.step.search.algorithm.name) == (graph, "bfs")
    ui.click("ok", "problem", "problem_break")
    monkeypatch.setattr("mazeviz.problems.states.MOST_STATE_NODES", 60)
    ui.click("breaks", "breaks:5")
    assert "the limit is 60" in ui.text


def test_pages_of_boards_can_be_turned_and_a_prediction_can_open_a_new_board(ui):
    ui.open(parse("a.b.c...\n..S.....\nd.e.f..G", problem="keys"))
    ui.press("End")
    last = [board.title for board in ui.scene.boards]
    ui.press("]")
    assert {board.title for board in ui.scene.boards}.isdisjoint(last)
    ui.click("earlier_boards")
    assert [board.title for board in ui.scene.boards] == last
    ui.open(parse("aSAG", problem="keys"))
    ui.click("predict")
    while (quiz := ui.app.session.mode.quiz).phase != "done":
        ui.answer_rightly(quiz)
    assert (quiz.mistakes, len(ui.scene.boards)) == ({}, 2)


def test_each_node_glides_from_the_board_to_its_place_in_the_tree(ui):
    def where():
        pixels = pygame.surfarray.array3d(ui.app.screen.painter.surface.subsurface(view.rect))
        return np.median(np.argwhere((pixels == current).all(axis=2)), axis=0) + view.rect.topleft

    ui.press("2", *["Right"] * 9)
    ui.wait(1.5)
    view, current = ui.app.screen.boards[0], ui.app.screen.painter.theme.current
    spot = Spot(ui.scene.boards[0].current)
    on_the_board = ui.place_of(spot)
    ui.press("T")
    in_the_tree = ui.place_of(spot)
    for expected in (on_the_board, middle(on_the_board, in_the_tree), in_the_tree):
        assert where() == pytest.approx(expected, abs=6)
        ui.tick(0.3)
    assert (ui.step.number, ui.scene.diagram.is_a_tree) == (9, True)
    ui.drag(in_the_tree)
    assert ui.maze == example("first")


@pytest.mark.parametrize(
    ("name", "options"), [("keys", []), ("network", ["--tree"]), ("islands", ["--problem", "islands"])]
)
def test_every_kind_of_picture_can_be_exported(run, tmp_path, writing, name, options):
    file = tmp_path / "picture.png"
    assert run("export", EXAMPLES[name].example(name), "-o", file, *options)[0] == 0
    assert {"keys": "Holding a", "network": "d 4", "islands": "6 islands"}[name] in str(writing)
