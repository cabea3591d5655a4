"""What is typed and clicked in the window: a puzzle's settings, its moves by hand, and a node's name."""

import pygame

from mazeviz import load, parse
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from mazeviz.scene.parts import Spot


def type_in(ui, text):
    ui.post(pygame.TEXTINPUT, text=text)
    ui.tick()


def ending(ui):
    ui.click("last")
    ui.settle()
    return ui.app.link.view.sentence.title


def test_a_setting_is_typed_refused_corrected_kept_and_undone(ui, home):
    ui.click("problem", "problem_jugs", "setting:sizes")
    type_in(ui, "4, x")
    ui.press("Enter")
    assert "cannot be '4, x'" in ui.text and ui.maze == example("jugs")
    ui.press("End", "Backspace", "Space")
    type_in(ui, "9")
    ui.press("Tab")
    type_in(ui, "6")
    ui.press("Enter")
    assert ending(ui) == "Shortest path: 8 moves"
    assert [load(file) for file in (home / "drawings").glob("*.maze")] == [ui.maze]
    ui.click("problem", "problem_path", "problem", "problem_jugs")
    assert "Sizes 4, 9" in ui.text
    ui.press("Ctrl+Z")
    assert ending(ui) == "Shortest path: 6 moves"


def test_a_list_of_words_is_pasted_into_its_field_or_the_window(ui):
    ui.click("problem", "problem_ladder", "setting:words")
    pygame.scrap.put_text("wold\r\nword\nward\nwarm\n" * 300)
    ui.press("Ctrl+V", "Home", "Delete", "Right", "Left")
    type_in(ui, "w")
    assert ui.text_faults() == []
    ui.press("Enter")
    assert ending(ui) == "Shortest path: 4 moves"
    ui.paste("warm\ncolt")
    assert ending(ui) == "No solution: the queue is empty"


def test_moves_by_hand_are_counted_against_bfs(ui):
    def move(*names):
        for name in names:
            ui.drag(ui.place_of(next(dot.spot for dot in ui.scene.diagram.dots[::-1] if dot.caption == name)))

    ui.click("problem", "problem_line", "by_hand")
    move("×2", "×2", "-1", "-1", "+1")
    ui.click("take_back")
    assert "BFS" not in ui.text
    move("-1")
    assert "in 5 moves" in ui.text and "only 4 moves: 1 fewer" in ui.text and ui.text_faults() == []
    ui.click("again")
    move("start", "-1", "×2", "×2", "+1")
    assert "BFS also needs 4 moves" in ui.text
    ui.click("problem", "problem_path")
    assert ui.app.link.view.mode == "explore"


def test_the_code_panel_marks_the_move_that_is_tried(ui):
    ui.click("problem", "problem_jugs", "moves")
    marked = {}
    for _ in range(40):
        ui.press("Right")
        if " leads to " in ui.scene.sentence.title:
            line = next(line.text for line in ui.scene.code.lines if line.is_running)
            marked[ui.scene.sentence.title.split(" leads")[0]] = line.strip()[8:13]
    assert marked == {
        "fill A": "fill ",
        "fill B": "fill ",
        "empty A": "empty",
        "A → B": "{NAME",
    } | marked.fromkeys(marked.keys() & {"empty B"}, "empty")
    ui.click("problem", "problem_path")
    assert "queue.popleft()" in ui.text


def test_a_node_is_renamed_and_its_neighbours_are_reordered(ui):
    ui.open(example("network"))
    before = {name: list(nears) for name, nears in ui.maze.adjacency.items()}
    ui.click("rename")
    ui.drag(ui.place_of(Spot(ui.maze.places["A"])))
    type_in(ui, "B")
    ui.press("Enter")
    assert "called B already" in ui.text
    type_in(ui, "家 1")
    ui.press("Tab")
    type_in(ui, "C B")
    ui.press("Enter")
    wanted = {
        name.replace("A", "家 1"): [near.replace("A", "家 1") for near in nears]
        for name, nears in before.items()
    }
    for graph in ui.maze, parse(write(ui.maze)):
        assert {name: list(nears) for name, nears in graph.adjacency.items()} == wanted | {"家 1": ["C", "B"]}
        assert (graph.start, graph.goal, graph.directed, graph.edge_count) == ("家 1", "G", False, 13)
    ui.press("Ctrl+Z")
    assert ui.maze == example("network")


def test_white_grey_and_black_are_for_nodes_only(ui):
    ui.open(example("textbook"))
    ui.click("view", "reduced_motion", "view", "textbook", "cell", "forward", "forward")
    ui.tick()
    area = ui.app.screen.boards[0].area
    fills = [ui.pixel(area.place_of(Spot(ui.maze.places[name])).move(5, 0).midleft) for name in "fas"]
    assert fills == [(255, 255, 255), (168, 168, 168), (0, 0, 0)]
    for names in ("problem", "problem_path"), ("lessons", "lesson:uses"):
        ui.click(*names)
        ui.tick()
        assert ui.app.screen.painter.theme.queued != (168, 168, 168)


def test_the_wheel_moves_a_long_table(ui):
    ui.paste("\n".join(f"n{number:02} n{number + 1:02}" for number in range(39)))
    ui.press("Esc")
    before = ui.in_the_diagram()[0].count("n39")
    ui.wheel(ui.app.screen.boards[0].area.table.rect.center, -20)
    assert ui.in_the_diagram()[0].count("n39") == before + 2


def test_an_entry_of_the_queue_answers_predict_and_a_skipped_miss_counts(ui):
    ui.click("view", "reduced_motion", "problem", "problem_jugs", "predict")
    ui.drag(ui.app.screen.boards[0]._queue.place_of(0).center)
    ui.click("none", "to_path")
    assert "Right at the first try: 1 of 2" in ui.text
