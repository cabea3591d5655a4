"""A question's answer is nowhere on the screen, and a page's drawing is read as its author meant."""

import re

import pytest

from mazeviz import parse
from mazeviz.jobs import finish
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.lessons.table import LessonError
from mazeviz.words import set_count_from, set_language
from tests.oracle import plain_bfs
from tests.user import User

ROOM = "S....\n.....\n.....\n.....\n....G"


@pytest.fixture
def lesson_file(tmp_path):
    def lesson_file(page):
        (file := tmp_path / "lessons" / "own.toml").parent.mkdir(exist_ok=True)
        file.write_text(f'version = 3\ntitle = "Own"\n[[page]]\n{page}\n', "utf-8")
        return str(file)

    return lesson_file


def opened(file):
    user = User()
    user.session.host.lessons = [file]
    user.choose("lessons", f"lesson:{file}")
    return user


def numbers_shown(view):
    (scene,) = view.scenes
    texts = [view.timeline.caption, scene.queue.heading, *view.sentence[:2]]
    texts += [figure.amount for figure in scene.counters]
    texts += [line.value.text for line in (scene.code.lines if scene.code else ()) if line.value]
    return set(map(int, re.findall(r"\d+", re.sub(r"\(.*?\)", "", " ".join(texts)))))


@pytest.mark.parametrize(("measure", "step"), [("taken", 0), ("taken", '"end"'), ("waiting", 11)])
def test_what_is_asked_is_hidden_until_it_is_answered(lesson_file, measure, step):
    task = f'task = {{kind = "question", ask = "How many?", answer = "{measure}"}}'
    user = opened(lesson_file(f'maze = """{ROOM}"""\nstep = {step}\n{task}'))
    queues = {taken: queue for taken, _, queue, _, _ in plain_bfs(parse(ROOM))}
    answer = len(queues[step]) if measure == "waiting" else max(queues)
    assert answer not in numbers_shown(user.view)
    assert [len(plot.path_steps) for plot in user.view.timeline.plots] == [
        0
    ]  # where it begins tells the length
    user.press(f"answer:{answer}")
    assert answer in numbers_shown(user.view)


def test_the_tree_does_not_show_a_hidden_queue():
    user = User(parse(ROOM))
    user.press("as_tree", "predict", "hide_queue")
    assert (user.view.scenes[0].diagram, user.view.controls["as_tree"].is_enabled) == (None, False)


def test_a_prediction_says_when_a_stack_marks_its_cells():
    user = User(parse(ROOM))
    user.choose("search:0", "search_dfs")
    user.press("predict")
    assert "when it is taken" in " ".join(user.view.question.rules)


@pytest.mark.parametrize("count_from", [0, 1])
def test_a_page_names_a_file_beside_it_with_reading_options(lesson_file, tmp_path, count_from):
    file = lesson_file('file = "mazes/week.txt"\nwall = 0\nstart = [2, 1]\ngoal = "1,3"')
    (tmp_path / "lessons/mazes").mkdir()
    (tmp_path / "lessons/mazes/week.txt").write_text("1 0 1\n1 1 1\n")
    set_count_from(count_from)
    assert finish(find_lesson(file)).pages[0].maze == parse(".#G\nS..")


@pytest.mark.parametrize("path", ["../secret.txt", "{folder}/secret.txt", "missing.txt"])
def test_a_page_reaches_no_file_outside_its_folder(lesson_file, tmp_path, path):
    (tmp_path / "secret.txt").write_text("S.G")
    with pytest.raises(LessonError, match="file"):
        finish(find_lesson(lesson_file(f"file = '{path.format(folder=tmp_path)}'")))


@pytest.mark.parametrize(("language", "word"), [("en", r"\b(cell|maze|wall)s?\b"), ("zh", "格子|迷宫")])
@pytest.mark.parametrize("problem", ["graph", "bipartite", "topological"])
def test_a_graph_is_told_in_nodes(problem, language, word):
    set_language(language)
    user, said = User(), set()
    user.choose("problem", f"problem_{problem}")
    for name in "first", "forward", "shows_code", *["forward"] * 25, "last", "compare", "first", "predict":
        user.press(name)
        view = user.view
        said |= {*view.sentence[:2], view.hint, view.timeline.caption, view.controls["step_by"].label}
        said |= {figure.label for scene in view.scenes for figure in scene.counters}
    said |= {view.question.question, view.question.how, *view.question.rules}
    assert [text for text in said if re.search(word, text, re.IGNORECASE)] == []
