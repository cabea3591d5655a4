"""The light page against the Scenes, in a real browser."""

import json
import re

import pytest

import mazeviz
from mazeviz.drawings.placing import placed
from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import PROBLEMS
from mazeviz.problems.setup import Setup
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.difference import comparison, first_difference
from mazeviz.scene.spots import states_reached
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.style.theme import theme_for
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import START, Playback
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position
from mazeviz.words import set_language
from tests.page.visitor import PHONE, SCREENS

ROOM = "S..#\n.#..\n...G\n"
CASES = {  # the maze, its problem, its search and its moves
    "bfs": (ROOM, "path", "bfs", "4"),
    "dfs": ("S.#\n..G\n", "path", "dfs", "8-strict"),
    "astar": ("mazeviz maze 1\nstart 1 1\ngoal 1 3\n.~.\n...\n", "path", "astar", "4"),
    "bidirectional": (ROOM, "path", "bidirectional", "4"),
    "spread": ("S.#.\n.S#.\n", "spread", "bfs", "4"),
    "islands": ("..#.\n##.#\n.##.\n", "islands", "bfs", "4"),
    "keys": ("a.SAG\n", "keys", "bfs", "4"),
    "graph": ("A B 7\nA C 2\nC B 1\nB D 3\n", "graph", "dijkstra", "4"),
}


def search_of(maze, problem, algorithm, moves):
    drawing = finish(placed(finish(read(maze.encode(), Options(problem=PROBLEMS[problem]))).drawing))
    return Search(drawing, Setup(ALGORITHMS[algorithm], moves=moves, problem=PROBLEMS[problem])).finish()


@pytest.fixture
def opened(export, visit):
    def opened(case, *options, **device):
        maze, problem, algorithm, moves = CASES[case]
        path = export("--problem", problem, "--algorithm", algorithm, "--moves", moves, *options, maze=maze)
        return visit(path, **device), search_of(*CASES[case])

    return opened


def positions(searches, unit):
    playback = Playback(lambda: searches)
    playback.unit = unit
    playback.jump(START)
    yield playback.position
    while not playback.at_end:
        playback.move(1)
        yield playback.position


def scene_of(search, position, **choices):
    step = step_at(search, position)
    return scene_at(step, Choices(states=tuple(states_reached(step)), **choices))


def as_shown(scenes, sentence):
    """What the browser should read off the page."""

    def search(scene):
        boards, queue = scene.boards, scene.queue
        return {
            "queues": [[f"{c.label} {c.figures}" for c in side.chips] for side in queue.sides or [queue]],
            "taken": [queue.current.label] if queue.current else [],
            "dots": [dot.state.name.lower() for dot in scene.diagram.dots] if scene.diagram else [],
            "boards": len(boards),
            "tag": [board.tried.label for board in boards if board.tried and board.tried.label],
        }

    lines = [line for scene in scenes if scene.code for line in scene.code.lines]
    return {
        "searches": list(map(search, scenes)),
        "sentence": [sentence.title, sentence.why],
        "running": [line.text.strip() for line in lines if line.is_running],
        "values": [line.value.text for line in lines if line.value and line.value.text],
        "counters": [figure.amount for scene in scenes for figure in scene.counters],
    }


def expected(search, unit, **choices):
    choices |= {"by_layer": unit == "layer"}
    scenes = (scene_of(search, position, **choices) for position in positions([search], unit))
    shown = [as_shown([scene], scene.sentence) for scene in scenes]
    shown[0]["sentence"] = [str(search.problem.question(search.space)), ""]
    return shown


def assert_plays(visitor, wanted):
    visitor.press("Home")
    assert visitor.stepping("ArrowRight", len(wanted)) == [*wanted, wanted[-1]]
    assert visitor.stepping("ArrowLeft", len(wanted)) == [*reversed(wanted), wanted[0]]


@pytest.mark.parametrize("case", CASES)
def test_every_step_equals_the_scene(opened, case):
    visitor, search = opened(case)
    assert_plays(visitor, expected(search, "cell"))
    visitor.press("c", "3")
    assert_plays(visitor, expected(search, "layer", listing="python"))
    listing = ("cpp", "java", "pseudocode")[list(CASES).index(case) % 3]
    visitor.click("language", "unit", "cell", "tree", listing)
    set_language("zh")
    assert_plays(visitor, expected(search, "cell", listing=listing, as_tree=True))


@pytest.mark.parametrize("is_dark", [False, True])
def test_the_cells_have_the_colours_of_their_states(opened, is_dark):
    visitor, search = opened("bfs", color_scheme="dark" if is_dark else "light")
    theme, maze = theme_for(is_dark), search.maze
    for frame in mazeviz.bfs(maze):
        if frame.path:
            break
        waiting = dict.fromkeys(frame.queue, theme.queued)
        for row, colours in enumerate(visitor.colours((3, 4))):
            for col, colour in enumerate(colours):
                cell = row, col
                if cell == frame.current or not frame.visited[cell] or cell in waiting:
                    unseen = theme.wall if maze.walls[cell] else theme.floor
                    assert colour == (theme.current if cell == frame.current else waiting.get(cell, unseen))
                else:
                    assert colour in theme.layers
        visitor.press("ArrowRight")


def test_every_step_of_a_comparison_equals_the_scenes(opened):
    visitor, first = opened("bfs", "--second", "dfs", "--second-order", "DRUL")
    searches = [first, Search(first.drawing, Setup(ALGORITHMS["dfs"], "DRUL")).finish()]
    difference = first_difference(*(search.trace for search in searches))

    def shown(position):
        scenes = [
            scene_of(search, position, is_compared=True, listing="java", rival=rival.as_listed)
            for search, rival in zip(searches, searches[::-1], strict=True)
        ]
        return as_shown(scenes, comparison(searches, scenes, position.step, difference))

    visitor.click("java")
    assert_plays(visitor, list(map(shown, positions(searches, "cell"))))
    visitor.press("d")
    assert visitor.read() == shown(Position(difference))
    assert "first differ at step 1" in visitor.text(".sentence")


def test_the_example_is_small_and_opens_at_any_step(export, visit):
    path = export()
    assert path.stat().st_size < 500_000
    frames = list(mazeviz.bfs(mazeviz.load(mazeviz.bundle.ASSETS / "mazes" / "first.maze")))
    visitor = visit(path, "#step=20")
    for step, following in (20, 0), (0, 57), (57, 1):
        items = visitor.texts('ol[aria-label="Queue"] li')
        assert [item.split()[0] for item in items] == [f"({r + 1},{c + 1})" for r, c in frames[step].queue]
        visitor.follow(f"step={following}")


def test_a_long_queue_is_whole_and_a_runaway_is_sampled(export, visit, monkeypatch):
    monkeypatch.setattr("mazeviz.trace.search.RUNAWAY_CAP", 3000)
    monkeypatch.setattr("mazeviz.web_page.stops.DETAILED_STEPS", 9)
    visitor = visit(export("--algorithm", "never_marks", "--step", "70", maze="S.#G\n..##\n"))
    assert len(visitor.texts("ol li")) == 71
    visitor.press("End")
    assert "cap of 3000" in visitor.text(".sentence")
    assert "some steps left out" in visitor.text(".timeline")
    waiting = int(re.sub(r"\D", "", visitor.text(".queue h2")))
    assert visitor.text(".more") == f"{waiting - 200:,} more"


def test_time_by_touch_and_by_the_clock(opened):
    visitor, search = opened("bfs", **PHONE)
    wanted = expected(search, "cell")
    visitor.click("forward", "forward", "forward", "back")
    assert visitor.read() == wanted[2]
    visitor.tap(".plot")
    assert visitor.read() == wanted[9]  # the middle of 17 steps
    visitor.click("first", "slower", "slower")
    assert visitor.text(".rate") == "2/s"
    visitor.page.clock.install()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 5)
    visitor.page.keyboard.press("Space")
    visitor.page.clock.run_for(1700)
    assert visitor.read() == wanted[4]
    visitor.page.clock.run_for(9000)
    assert visitor.read() == wanted[-1]


def test_space_plays_after_a_click_and_presses_a_button_after_tab(opened):
    visitor, _ = opened("bfs")
    visitor.click("tree")
    visitor.press("Space")
    assert visitor.texts(".words[aria-live=off]")
    visitor.press("Space")
    visitor.page.focus("button[name=grid]")
    visitor.press("Space")
    assert len(visitor.texts(".words[aria-live=polite], .board")) == 2


def test_a_zoomed_board_is_moved_by_the_keyboard_and_by_two_fingers(opened):
    visitor, _ = opened("bfs", **PHONE)
    x, y = visitor.middle(".area")
    whole = visitor.box(".board")
    visitor.drag([(x - 20, y), (x - 40, y), (x - 60, y)], [(x + 20, y), (x + 40, y), (x + 60, y)])
    zoomed = visitor.box(".board")
    assert zoomed["width"] == pytest.approx(3 * whole["width"], rel=0.05)
    visitor.press("Shift+ArrowRight")
    assert visitor.box(".board")["x"] < zoomed["x"] - 30
    visitor.page.focus(".area")
    visitor.press("ArrowUp")
    assert visitor.box(".board")["y"] > zoomed["y"] + 30
    assert "cell 0 of" in visitor.text(".timeline")


@pytest.mark.parametrize("case", [["keys"], ["graph"], ["astar", "--second", "bidirectional"]])
def test_all_of_a_step_is_in_view_from_a_phone_to_a_projector(opened, case):
    visitor, _ = opened(*case)
    visitor.press("c")
    for screen in SCREENS:
        visitor.resize(*screen)
        for keys in ["Home", *["ArrowRight"] * 3], ["End"]:
            visitor.press(*keys)
            assert visitor.misfits() == [], screen
        visitor.click("language")


def test_the_player_has_no_english_of_its_own_and_remembers_its_look(opened):
    visitor, _ = opened("bfs", color_scheme="dark")
    ground = "getComputedStyle(document.body).backgroundColor"
    assert visitor.page.evaluate(ground) == "rgb(17, 21, 27)"
    visitor.click("language", "dark", "pseudocode")
    visitor.reload()
    assert visitor.page.evaluate(ground) == "rgb(242, 244, 247)"
    assert visitor.texts(".line")
    visitor.click("help")
    labels = visitor.page.evaluate(
        "[...document.body.querySelectorAll('*')].map((it) => `${it.title ?? ''} ${it.ariaLabel}`)"
    )
    words = set(
        re.findall("[A-Za-z]{3,}", visitor.page.inner_text("#page") + " ".join(labels).replace("null", ""))
    )
    keys = {"Enter", "Tab", "Home", "End", "PageUp", "PageDown", "Shift"}
    assert words - keys <= {"English", "Python", "Java", "maze", "mazeviz"}


def test_names_stay_text(export, visit):
    names = ["</script><img/src=x>", "'&amp;{cell}", "$player<!--"]
    graph = json.dumps({names[0]: names[1:], names[1]: [], names[2]: []})
    visitor = visit(export("--problem", "graph", "--start", names[0], maze=graph, name="&lt;b $style'.json"))
    assert visitor.page.title() == visitor.text("h1") == "&lt;b $style'"
    assert sorted(visitor.texts(".nodes tbody th")) == sorted(names)
    assert visitor.page.locator("img").count() == 0


def test_a_puzzle_plays_with_its_pictures_and_its_own_moves(export, visit):
    visitor = visit(export("--problem", "jugs", "--set", "sizes=1,3", "--goal", "2", "--step", "2"), **PHONE)
    assert visitor.texts(".move-name") == ["fill A", "fill B", "× empty A", "fill B", "A → B"]
    assert visitor.texts(".patch text")[:6] == list("001003")
    assert visitor.text('button[name="unit"]') == "State"
    visitor.click("moves")
    assert "def moves(water" in visitor.text(".listing") and visitor.misfits() == []
    visitor.click("last")
    assert visitor.texts(".move-name") == ["start", "fill B", "B → A"]


def test_a_graph_has_its_table_and_the_textbooks_colours(export, visit):
    visitor = visit(export("--step", "1", "--textbook", maze="s a 2\na b 3\n"), **PHONE)
    assert visitor.texts(".nodes tbody tr") == ["ab(3) s(2) 1s", "ba(3) ∞–", "sa(2) 0–"]
    fill = "getComputedStyle(document.querySelector('.dot.queued rect')).fill"
    assert visitor.page.evaluate(fill) == "rgb(168, 168, 168)" and visitor.misfits() == []
    visitor.click("textbook")
    assert visitor.page.evaluate(fill) == "rgb(255, 205, 84)"


def test_with_no_script_the_page_says_how_to_send_a_link(export, browser):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(export(maze=ROOM).as_uri())
    assert re.search("iPhone.*on a web site.*send its address", page.text_content("#page"))
    page.context.close()
