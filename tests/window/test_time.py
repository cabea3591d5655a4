import pygame
import pytest

from mazeviz import Maze
from mazeviz.formats.examples import example
from mazeviz.trace.step import Position
from tests.oracle import plain_bfs


def test_opens_with_a_hint_and_space_plays_to_the_result(ui):
    assert "Press Space" in ui.text
    ui.press(*["Up"] * 10, "Space")
    ui.wait(1.2)
    assert "Shortest path: 16 moves" in ui.text
    assert not ui.playback.playing
    ui.press("Space")
    assert ui.playback.playing
    assert ui.step.number < 10


def test_slowest_speed_is_one_step_a_second_and_space_pauses(ui):
    ui.press("2", *["Down"] * 10, "Space")
    ui.wait(3.2)
    ui.press("Space")
    ui.wait(2)
    assert ui.step.number == 4


def test_each_line_is_told_with_its_verdict(ui):
    ui.open(example("sample"))
    told = [
        "The start (1,1) gets the distance 0",
        "The queue is not empty",
        "Dequeue (1,1) from the front",
        "(1,1) is not the goal",
        *(
            sentence
            for direction, near in (("right", "(1,2)"), ("down", "(2,1)"))
            for sentence in (
                f"The next direction is {direction}",
                f"The neighbour is {near}",
                f"{near} is on the grid",
                f"{near} is open and not marked",
                f"{near} gets the distance 1",
                f"The parent of {near} is (1,1)",
                f"Enqueue {near} at the back",
            )
        ),
        *("The next direction is left", "The neighbour is (1,0)", *["(1,0) is off the grid"] * 2),
        *("The next direction is up", "The neighbour is (0,1)", *["(0,1) is off the grid"] * 2),
        "No direction is left",
        "The queue is not empty",
        "Dequeue (1,2)",
    ]
    for sentence in told:
        ui.press("Right")
        assert sentence in ui.text
    for sentence in reversed(told[:-1]):
        ui.click("back")
        assert sentence in ui.text


def test_lines_go_on_from_the_one_that_a_whole_step_shows_and_cells_finish_a_step(ui):
    ui.open(example("sample"))
    for keys, sentence in [
        ("2 Right 1 Right", "The next direction is left"),
        ("2 Right", "Dequeue (1,2), and look"),
        ("1 Left", "The parent of (2,2) is (1,2)"),
        ("2 Right", "Dequeue (1,2), and look"),
        ("Home 1 Left", "Enqueue the start (1,1)"),
    ]:
        ui.press(*keys.split())
        assert sentence in ui.text


def test_layers_stop_with_one_distance_in_the_queue_both_ways(ui):
    ui.click("layer")
    steps = [0]
    for distance in range(1, 16):
        ui.press("PageDown")
        assert {chip.figures for chip in ui.scene.queue.chips} == {f"d = {distance}"}
        steps.append(ui.step.number)
    assert "Layer 14 is done" in ui.text
    for step in reversed(steps[:-1]):
        ui.press("PageUp")
        assert ui.step.number == step


@pytest.mark.parametrize("unit", ["cell", "layer"])
def test_path_is_traced_back_a_cell_at_a_time(ui, unit):
    ui.open(example("sample"))
    ui.click("last", unit)
    for traced in range(8, -1, -1):
        ui.press("Left")
        assert len(ui.step.traced) == traced
    ui.press("Right", "Right")
    assert "Trace back to (4,4)" in ui.text
    ui.press("Home", "Left")
    assert ui.step.number == 0


@pytest.mark.parametrize(
    ("maze", "result"),
    [
        (Maze([[0]]), "Shortest path: 0 moves"),
        (Maze([[0, 0]]), "Shortest path: 1 move "),
        (Maze([[0, 1, 0]]), "No path: the queue is empty"),
        (Maze([[1, 0]]), "on a wall"),
    ],
)
def test_last_sentence_states_the_result(ui, maze, result):
    ui.open(maze)
    ui.press("End")
    assert result in ui.text


def test_timeline_and_speed_are_dragged(ui):
    line, speed = ui.widget("timeline").rect, ui.widget("speed").rect
    ui.drag(line.midleft, line.center)
    assert ui.step.number == (84 + 17 + 1) // 2
    ui.drag(line.center, (5000, 0))
    assert ui.playback.at_end
    ui.drag(speed.center, (0, 0))
    assert ui.playback.rate == 1


def test_only_stepping_keys_repeat(ui):
    ui.press("2")
    key = ui.key_down("Right")
    ui.wait(1)
    ui.post(pygame.KEYUP, key=key, mod=0)
    ui.tick()
    step = ui.step.number
    ui.wait(1)
    assert ui.step.number == step > 5
    ui.key_down("Space")
    for _ in range(20):
        ui.tick(0.05)
        assert ui.playback.playing


def test_order_and_flood_come_from_the_menus(ui):
    ui.click("rules", "order:0", "order_LRUD", "rules", "flood", "last")
    cells = dict.fromkeys(step[1] for step in plain_bfs(ui.maze, "LRUD", True)[1:])
    search = ui.step.search
    assert search.grid.cells(search.trace.takes.nodes(slice(None))) == list(cells)


def test_pointing_links_a_cell_and_its_queue_entry(ui):
    ui.playback.jump(Position(16))
    ui.press("2")
    ui.wait(0.3)
    chip, entry = ui.app.screen.boards[0]._queue._drawn[2]
    cell = divmod(entry.node, ui.maze.cols)
    tile, accent = ui.app.screen.boards[0].view.rect(cell), ui.app.screen.painter.theme.accent
    rims = [(chip.centerx, chip.top + 1), (tile.left + 1, tile.centery - 8)]
    assert accent not in map(ui.pixel, rims)
    for point in (chip.center, tile.center):
        ui.move(point)
        ui.tick()
        assert [ui.pixel(rim) for rim in rims] == [accent, accent]


def test_a_long_queue_shows_both_ends_and_a_count(ui):
    ui.open(Maze([[0] * 60] * 60))
    ui.playback.jump(Position(30 * 31 // 2))
    ui.press("2")
    for part in ("31 waiting", "(1,31)", "(31,1)", " more"):
        assert part in ui.text


def test_code_tabs(ui):
    for tab, line in [
        ("cpp", "q.push({sr, sc});"),
        ("java", "queue.poll();"),
        ("pseudocode", "take the cell at the front"),
        ("python", "popleft"),
    ]:
        ui.click(tab)
        assert line in ui.text


def test_a_step_eases_in_unless_motion_is_reduced(ui):
    point = tuple(at - 12 for at in ui.at((3, 4)))
    queued = ui.app.screen.painter.theme.queued
    ui.press("2", "Right")
    assert ui.pixel(point) != queued
    ui.wait(0.2)
    assert ui.pixel(point) == queued
    ui.click("view", "reduced_motion", "first", "forward")
    assert ui.pixel(point) == queued


def test_an_idle_window_draws_nothing(ui):
    ui.wait(1.2)
    assert not ui.tick()
