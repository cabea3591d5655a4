"""The page against the Scenes, in a real browser."""

import json
import re
from random import Random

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
from mazeviz.scene.parts import State
from mazeviz.scene.spots import states_reached
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.session.predict.quiz import Quiz
from mazeviz.trace.lines import step_at
from mazeviz.trace.playback import START, Playback
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from mazeviz.words import set_language
from tests.page.visitor import PHONE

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


@pytest.fixture(scope="module")
def pages():
    return {}


@pytest.fixture
def opened(export, visit, pages, monkeypatch):
    def opened(case, *options, has_fonts=False, **device):
        if not has_fonts:  # they take as long to prepare as the rest of a small page
            monkeypatch.setattr("mazeviz.web_page.page.font_faces", lambda characters: "")
        maze, problem, algorithm, moves = CASES[case]
        words = "--problem", problem, "--algorithm", algorithm, "--moves", moves, *options
        if (words, has_fonts) not in pages:
            pages[words, has_fonts] = export(*words, maze=maze)
        return visit(pages[words, has_fonts], **device), search_of(*CASES[case])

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
        numbered = [sorted(zip(b.visited.cells.tolist(), b.visited.distances, strict=True)) for b in boards]
        return {
            "queues": [[f"{c.label} {c.figures}" for c in side.chips] for side in queue.sides or [queue]],
            "taken": [queue.current.label] if queue.current else [],
            "states": [State(state).name.lower() for board in boards for state in board.states.ravel()],
            "distances": [str(distance) for cells in numbered for _, distance in cells],
            "dots": [dot.state.name.lower() for dot in scene.diagram.dots] if scene.diagram else [],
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
    return [as_shown([scene], scene.sentence) for scene in scenes]


def assert_plays(visitor, wanted):
    visitor.press("Home")
    assert visitor.stepping("ArrowRight", len(wanted)) == [*wanted, wanted[-1]]
    assert visitor.stepping("ArrowLeft", 30) == [*reversed(wanted), *[wanted[0]] * 30][:31]


@pytest.mark.parametrize("case", CASES)
def test_every_step_equals_the_scene(opened, case):
    visitor, search = opened(case)
    for key, unit in enumerate(("line", "cell", "layer"), 1):
        visitor.press(str(key))
        assert_plays(visitor, expected(search, unit, listing="python"))
    listing = ("cpp", "java", "pseudocode")[list(CASES).index(case) % 3]
    visitor.click("language", "line", "tree", listing, "first")
    set_language("zh")
    wanted = expected(search, "line", listing=listing, as_tree=True)[:50]
    assert visitor.stepping("ArrowRight", len(wanted) - 1) == wanted


def test_every_step_of_a_comparison_equals_the_scenes(opened):
    visitor, first = opened("bfs", "--second", "dfs", "--second-order", "DRUL")
    searches = [first, Search(first.drawing, Setup(ALGORITHMS["dfs"], "DRUL")).finish()]
    difference = first_difference(*(search.trace for search in searches))

    def shown(position):
        scenes = [
            scene_of(search, position, is_compared=True, listing="python", rival=rival.as_listed)
            for search, rival in zip(searches, searches[::-1], strict=True)
        ]
        return as_shown(scenes, comparison(searches, scenes, position.step, difference))

    visitor.click("code")
    assert_plays(visitor, list(map(shown, positions(searches, "line"))))
    visitor.press("d")
    assert visitor.read() == shown(Position(difference))
    assert "first differ at step 1" in visitor.text(".sentence")


def test_the_example_is_small_and_opens_at_any_step(export, visit):
    path = export()
    assert path.stat().st_size < 500_000
    frames = list(mazeviz.bfs(mazeviz.load(mazeviz.bundle.ASSETS / "mazes" / "first.maze")))
    visitor = visit(path, "#step=20")
    for step in (20, 0, 57):
        visitor.page.goto(f"{path.as_uri()}#step={step}")
        visitor.page.wait_for_selector(f"input[aria-valuetext^='cell {step} of']")
        items = visitor.texts('ol[aria-label="Queue"] li')
        assert [item.split()[0] for item in items] == [f"({r + 1},{c + 1})" for r, c in frames[step].queue]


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
    wanted = expected(search, "cell", listing="python")
    visitor.click("cell", "forward", "forward", "forward", "back")
    assert visitor.read() == wanted[2]
    visitor.tap(".plot")
    assert visitor.read() == wanted[9]  # the middle of 17 steps
    visitor.page.clock.install()
    visitor.page.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 5)
    visitor.click("first", "slower", "slower", "play")
    assert visitor.text(".rate") == "2/s"
    visitor.page.clock.run_for(1700)
    assert visitor.read() == wanted[4]
    visitor.page.clock.run_for(9000)
    assert visitor.read() == wanted[-1]


def test_stepping_on_a_phone_uncovers_the_queue(export, visit, tmp_path):
    (tmp_path / "own.toml").write_text(f'title = "x"\n[[page]]\ntext = "{"word " * 70}"\nmaze = "S..\\n..G"')
    visitor = visit(export("--lesson", tmp_path / "own.toml"), **PHONE)

    def is_covered():
        queue, bar = (visitor.page.locator(part).bounding_box() for part in (".queue", ".time-bar"))
        return queue["y"] + queue["height"] > bar["y"]

    assert is_covered()
    visitor.press("ArrowRight")
    assert not is_covered()


def test_space_plays_after_a_click_and_presses_a_button_after_tab(opened):
    visitor, _ = opened("bfs")
    visitor.click("tree")
    visitor.press("Space")
    assert visitor.page.locator(".words[aria-live=off]").count() == 1
    visitor.press("Space")
    visitor.button("grid").focus()
    visitor.press("Space")
    assert (
        visitor.page.locator(".words[aria-live=polite]").count()
        == visitor.page.locator(".board").count()
        == 1
    )


@pytest.mark.parametrize("case", ["astar", "bidirectional", "islands", "keys", "graph"])
def test_predict_gives_the_same_reasons_as_the_window(opened, case):
    visitor, search = opened(case, **PHONE)
    visitor.click("predict")
    quiz, random = Quiz(search), Random(case)
    while quiz.phase != "done":
        area = getattr(search.space, "area", search.space.size)
        in_view = [state * area + cell for state in states_reached(quiz.step) for cell in range(area)]
        guess = random.choice(in_view + [None] * 3 * quiz.may_be_none)
        if quiz.offers_answer and random.random() < 0.5:
            visitor.click("reveal")
            quiz.reveal()
        else:
            node = quiz.expected if random.random() < 0.55 else guess
            visitor.answer(quiz, node)
            quiz.answer(node)
        if quiz.phase != "done":
            assert visitor.texts(".question .words > *") == [str(quiz.question), str(quiz.feedback)]
            assert visitor.is_enabled("reveal") == quiz.offers_answer
    assert visitor.text(".question h2") == str(quiz.question)
    assert sorted(map(int, re.findall(r"\d+", visitor.text(".question .words p")))) == sorted(
        quiz.mistakes.values()
    )


def test_predict_by_keyboard_alone_takes_up_where_explore_was(opened):
    visitor, search = opened("bfs")
    visitor.press("2", "ArrowRight", "Tab", "Tab", "Enter")
    assert visitor.text(".question h2") == "Which cell leaves the queue next?"
    visitor.press("ArrowDown")
    assert visitor.text(".unseen-words") == "(2,1), in queue, distance 1"
    visitor.press("Enter")
    assert visitor.text(".question .bad") == "That is the newest entry; a queue gives up its oldest."
    visitor.press("ArrowUp", "ArrowRight", "Enter", "ArrowRight", "Space", "n")
    visitor.click("explore")
    scene = scene_at(Step(search, Position(2)), Choices(listing="python"))
    assert visitor.read() == as_shown([scene], scene.sentence)


def test_predict_hides_the_queue_skips_to_the_path_and_stops(opened):
    visitor, _ = opened("bfs")
    visitor.click("predict")
    visitor.tap("li .chip")
    assert visitor.text(".question .good") == "Right."
    visitor.click("hide_queue")
    assert (visitor.texts(".queue .chip"), visitor.text(".queue h2")) == ([], "Queue")
    visitor.click("to_path")
    assert visitor.text(".question h2") == "Trace the path back. Which cell comes before (3,4)?"
    visitor.tap(".tile")
    visitor.click("finish")
    assert visitor.texts(".question .words > *") == [
        "Right at the first try: 1 of 2",
        "Not a neighbour: 1 time.",
    ]
    visitor.click("again")
    assert visitor.text(".question h2") == "Which cell leaves the queue next?"


@pytest.mark.parametrize("case", [["keys"], ["graph"], ["astar", "--second", "bidirectional"]])
def test_nothing_is_cut_off_from_a_phone_to_a_projector(opened, case):
    visitor, _ = opened(*case, has_fonts=True)
    visitor.click("last")
    for width, height in (360, 640), (640, 360), (768, 1024), (1024, 600), (1920, 1080):
        visitor.page.set_viewport_size({"width": width, "height": height})
        for name in ("language", "language"):
            visitor.button(name).dispatch_event("click")
            assert visitor.misfits() == [], width


def test_the_player_has_no_english_of_its_own_and_remembers_its_look(opened):
    visitor, _ = opened("bfs", color_scheme="dark")
    ground = "getComputedStyle(document.body).backgroundColor"
    assert visitor.page.evaluate(ground) == "rgb(17, 21, 27)"
    visitor.click("language", "dark", "pseudocode")
    visitor.reload()
    assert visitor.page.evaluate(ground) == "rgb(242, 244, 247)"
    visitor.click("help")
    labels = visitor.page.evaluate(
        "[...document.body.querySelectorAll('*')].map((it) => `${it.title ?? ''} ${it.ariaLabel}`)"
    )
    words = set(
        re.findall("[A-Za-z]{3,}", visitor.page.inner_text("#page") + " ".join(labels).replace("null", ""))
    )
    keys = {"Enter", "Tab", "Home", "End", "PageUp", "PageDown"}
    assert words - keys <= {"English", "Python", "Java", "maze", "mazeviz"}


def test_names_stay_text(export, visit):
    names = ["</script><img/src=x>", "'&amp;{cell}", "$player<!--"]
    graph = json.dumps({names[0]: names[1:], names[1]: [], names[2]: []})
    visitor = visit(export("--problem", "graph", "--start", names[0], maze=graph, name="&lt;b $style'.json"))
    assert visitor.page.title() == visitor.text("h1") == "&lt;b $style'"
    assert sorted(visitor.texts(".dot text")) == sorted(names)
    visitor.click("predict")
    visitor.tap(".dot", visitor.texts(".dot").index(names[1]))
    assert visitor.text(".question .bad").startswith(f"{names[1]} has not joined")
    assert visitor.page.locator("img").count() == 0


def test_a_puzzle_plays_with_its_pictures_and_its_own_moves(export, visit):
    visitor = visit(export("--problem", "jugs", "--set", "sizes=1,3", "--goal", "2", "--step", "2"), **PHONE)
    assert visitor.texts(".move-name") == ["fill A", "fill B", "× empty A", "fill B", "A → B"]
    assert visitor.texts(".patch text")[:6] == list("001003")
    assert visitor.text('button[name="cell"]') == "State"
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
