import re

import pytest

from mazeviz import parse
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.timeline import timeline_at
from mazeviz.session.lessons.loading import BUILT_IN, find_lesson
from mazeviz.session.lessons.table import LessonError
from mazeviz.session.lessons.tasks import MEASURES, Build, Prediction, Question, Reasoning, question
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from tests.oracle import ROOT, least, searched


def numbers_on_screen(page):
    """Those that tell of the search, when the page opens."""
    texts = [timeline_at(page.searches, page.step, is_secret=False).caption]
    for search in page.searches:
        scene = scene_at(Step(search, Position(page.step)), Choices(is_compared=len(page.searches) > 1))
        texts += [*scene.sentence[:2], *(figure.amount for figure in scene.counters)]
    return re.findall(r"\d+", re.sub(r"\(.*?\)|,", "", " ".join(texts)))


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_task_can_be_met_and_is_not_met_already(name):
    pages = finish(find_lesson(name)).pages
    assert any(isinstance(page.task, Reasoning) for page in pages)
    for page in pages:
        assert set(page.text.texts) == {"en", "zh"}
        if isinstance(page.task, Build):
            before, after = (
                [Search(maze, s.setup) for s in page.searches] for maze in (page.maze, page.task.solution)
            )
            assert (page.task.is_met(before, page.step), page.task.is_met(after, page.step)) == (False, True)
        if isinstance(page.task, Question):
            for seed in "abcdef":
                assert page.task.answer in page.task.choices(seed)
                assert len(set(page.task.choices(seed))) == 4
            assert str(page.task.answer) not in numbers_on_screen(page), page.ask


@pytest.mark.parametrize("name", MEASURES)
def test_whether_none_is_offered_does_not_give_the_answer_away(name):
    with_path, without = (
        question(name, [searched("bfs", example(maze))], step) for maze, step in (("room", 3), ("sealed", 99))
    )
    assert with_path.answer is not None
    for seed in "abcdef":
        for asked in (with_path, without):
            choices = asked.choices(seed)
            assert (None in choices) == (without.answer is None)
            assert asked.answer in choices
            assert len(set(choices)) == 4


def test_the_numbers_beside_a_right_none_are_plausible():
    asked = question("moves", [searched("bfs", parse("S.....#....G"))], 0)
    assert all(9 <= choice <= 13 for seed in "abcdef" for choice in asked.choices(seed)[:-1])


def test_answers_agree_with_networkx():
    wave, mud = finish(find_lesson("wave")).pages, finish(find_lesson("mud")).pages
    assert [page.task.answer for page in wave[1:3]] == [least(page.maze) for page in wave[1:3]]
    assert least(wave[3].task.solution) == 12
    assert mud[1].task.answer == least(mud[1].maze, "cost")


def test_lesson_version_1_opens():
    first, predict, compare, build = finish(find_lesson(str(ROOT / "tests/fixtures/lesson1.toml"))).pages
    setup = first.searches[0].setup
    assert (str(first.text), first.step, first.step_by, first.show_code) == (
        "Look {at} this.",
        2,
        "line",
        True,
    )
    assert (setup.algorithm.name, setup.order, setup.flood, setup.moves) == ("astar", "LRUD", True, "8")
    assert (predict.task, predict.hide_queue, predict.maze) == (Prediction(2), True, first.maze)
    assert (compare.task.answer, compare.searches[1].setup.order) == (7, "ULDR")
    assert (build.task.measure, build.task.target) == ("taken", 6)


def test_lesson_version_2_opens():
    states, graph = finish(find_lesson(str(ROOT / "tests/fixtures/lesson2.toml"))).pages
    setup = states.searches[0].setup
    assert (setup.problem.name, setup.settings["breaks"], setup.moves, states.task.answer) == (
        "break",
        2,
        "8-strict",
        4,
    )
    assert (graph.shows_tree, list(graph.maze.neighbours)) == (True, ["A", "B", "C"])
    assert {str(text): reply and str(reply) for text, reply in graph.task.options} == {
        "Because.": None,
        "Luck.": "It is no luck.",
    }


def test_a_target_may_have_decimals(tmp_path):
    task = 'task = {kind = "build", ask = "a", measure = "cost", less_than = 4.5}'
    page = f'text = "t"\nsearch = "dijkstra"\nmaze = "A B 2.5\\nB C 2.5\\ngoal = C"\n{task}'
    (tmp_path / "mine.toml").write_text(f'version = 3\ntitle = "T"\n[[page]]\n{page}')
    assert finish(find_lesson(str(tmp_path / "mine.toml"))).pages[0].task.target == 4.5


def test_the_lesson_in_the_docs_opens(tmp_path):
    text = (ROOT / "docs/lessons.md").read_text("utf-8").split("```toml\n")[1].split("```")[0]
    (tmp_path / "mine.toml").write_text(text, "utf-8-sig")
    assert len(finish(find_lesson(str(tmp_path / "mine.toml"))).pages) == 3


BUILD = 'task = {kind = "build", ask = "a", measure = "moves", '


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("serch = 1", "key 'serch': there is no such key here. Did you mean: search?"),
        ('search = "bogo"', "key 'search': 'bogo' is not one of: bfs"),
        ('order = "RD"', "key 'order'"),
        ("step = 99", "key 'step': it goes past the end"),
        ("step = true", "key 'step': it must be a whole number"),
        ('maze = "..\\n.\\n.."', "key 'maze': Line 2"),
        ('maze = "nowhere"', "key 'maze': 'nowhere' is not one of"),
        ('mode = "explore"\nsecond = "dfs"', "key 'mode'"),
        ("task = {}", "key 'task.kind': it is missing"),
        ('task = {kind = "predict", steps = 50}', "key 'task.steps'"),
        ('task = {kind = "question", ask = "a", answer = "second.moves"}', "key 'task.answer'"),
        ('task = {kind = "question", ask = "a", answer = 7}', "key 'task.answer': '7' is not one of: answer"),
        ('task = {kind = "question", answer = "moves"}', "key 'task.ask'"),
        ('task = {kind = "choice", ask = "a", right = "b"}', "key 'task.wrong'"),
        (
            'task = {kind = "choice", ask = "a", right = "b", wrong = [{text = "c"}]}',
            "key 'task.wrong.reply'",
        ),
        ('problem = "spread"\nsearch = "astar"', "key 'search': The search 'astar' does not suit"),
        ("breaks = 11", "key 'breaks'"),
        (BUILD + "equals = 7}", "key 'task.equals': the page's maze meets this task"),
        (BUILD + 'equals = 9, solution = "sample"}', "key 'task.solution'"),
    ],
)
def test_a_mistake_is_reported_with_its_page_and_key(tmp_path, line, words):
    file = tmp_path / "mine.toml"
    file.write_text(f'title = "T"\n[[page]]\ntext = "a"\nmaze = "sample"\n[[page]]\ntext = "b"\n{line}\n')
    with pytest.raises(LessonError) as mistake:
        finish(find_lesson(str(file)))
    assert f"mine.toml, page 2, {words}" in str(mistake.value)


@pytest.mark.parametrize(
    ("text", "words"), [("title = ", "not valid TOML"), ("version = 4\nnew = 1", "Update"), ("", "title")]
)
def test_a_bad_file_is_refused_before_the_window(run, tmp_path, text, words):
    (tmp_path / "mine.toml").write_text(text)
    status, _, err = run("--lesson", tmp_path / "mine.toml")
    assert status == 2
    assert words in err
