"""A teacher keeps scenes, quits, and plays them in class."""

import tomllib

import pygame
import pytest

from mazeviz import parse
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.session.lessons.loading import find_lesson
from tests.driver import Driver

SCENES = [
    ("", "Right Right Right", "The wave"),
    ("problem search:0 search_dfs", "End Left", ""),
    ("search:0 search_bfs shows_code", "End " + "Left " * 40, '1 < 2 & "quotes" \\ 队列'),
    ("shows_code problem problem_graph", "Right T", "A tree"),
    ("problem problem_jugs compare", "Right Right", "Two searches"),
]


def keep(ui, caption):
    ui.press("L")
    ui.post(pygame.TEXTINPUT, text=caption)
    ui.press("Enter")
    ui.settle()


def on_the_screen(ui):
    workspace, view = ui.app.session.workspace, ui.app.session.view()
    picture = view.mode, view.shows_code, workspace.playback.unit
    shown = [(scene.sentence, scene.queue.chips, scene.diagram is None) for scene in view.scenes]
    return workspace.drawing, workspace.setups[: workspace.shown], picture, shown


def captions(ui):
    return [str(page.text) for page in ui.app.session.course.lesson.pages]


@pytest.fixture
def three_scenes(ui):
    for caption in "ABC":
        ui.press("Right")
        keep(ui, caption)
    ui.click("lecture", "scene:1")
    ui.settle()
    return ui


def test_five_scenes_outlast_quitting_and_play_with_one_key(home, writing):
    ui, kept = Driver(home, writing=writing, with_code=False), []
    ui.open(example("sample"))
    for clicks, keys, caption in SCENES:
        ui.click(*clicks.split())
        ui.press(*keys.split())
        ui.settle()
        kept.append(on_the_screen(ui))
        keep(ui, caption)
    ui.close()

    ui = Driver(home, writing=writing, with_code=False)
    ui.click("lecture", "play_lecture")
    ui.settle()
    course = ui.app.session.course
    for number, (*_, caption) in enumerate(SCENES):
        ui.settle()
        assert on_the_screen(ui) == kept[number]
        assert (caption in ui.text, ui.text_faults()) == (True, [])
        while course.number == number and not (number == 4 and ui.playback.at_end):
            was_at_the_end = ui.playback.at_end
            ui.press("PageDown")
            assert (course.number > number) == was_at_the_end
    ui.close()


def test_scenes_are_moved_removed_and_brought_back(three_scenes, monkeypatch):
    monkeypatch.setattr("mazeviz.window.widgets.popups._UNNOTICED", 0)  # a lecture opens some frames later
    ui = three_scenes
    for way, order, shown in [
        ("lecture scene_earlier", "BAC", 0),
        ("lecture scene_later", "ABC", 1),
        ("lecture scene_later", "ACB", 2),
        ("lecture remove_scene", "AC", 1),
        ("unremove", "ACB", 2),
    ]:
        ui.click(*way.split())
        ui.settle()
        assert ("".join(captions(ui)), ui.app.session.course.number) == (order, shown)


def test_a_scene_answers_what_if_and_is_put_back(three_scenes):
    ui = three_scenes
    before = on_the_screen(ui)
    ui.draw((3, 4))
    ui.click("problem", "search:0", "search_dfs", "compare")
    assert (ui.maze != before[0], ui.app.session.course.number) == (True, 1)
    ui.click("put_back")
    ui.settle()
    assert on_the_screen(ui) == before


def test_page_up_goes_back_to_the_scene_before_from_where_a_scene_opens(three_scenes):
    ui, places = three_scenes, []
    for key in "PageDown", "PageUp", "PageUp":
        ui.press(key)
        places.append(ui.app.session.course.number)
    assert places == [1, 1, 0]


def test_the_clicker_shows_each_answer_of_a_prediction_and_then_goes_on(ui):
    ui.open(parse("S.G"))
    for mode in "predict", "explore":
        ui.click(mode)
        keep(ui, mode)
    ui.click("lecture", "play_lecture")
    quiz, presses = ui.app.session.mode.quiz, 0
    while ui.app.session.course.number == 0:
        ui.press("PageDown")
        presses += 1
    assert presses == quiz.shown + 1 > 5


def test_it_is_saved_as_a_lesson_file(three_scenes, tmp_path):
    ui = three_scenes
    ui.click("lecture", "save_lecture", "copy_summary")
    (file := tmp_path / "week.toml").write_text(pygame.scrap.get_text(), "utf-8")
    assert [page["text"] for page in tomllib.loads(file.read_text("utf-8"))["page"]] == ["A", "B", "C"]
    saved, played = finish(find_lesson(str(file))), ui.app.session.course.lesson
    assert [(page.maze, page.position) for page in saved.pages] == [
        (page.maze, page.position) for page in played.pages
    ]


def test_progress_in_a_lesson_outlasts_quitting_and_is_handed_in(home, writing, run, tmp_path):
    ui = Driver(home, writing=writing)
    ui.click("lessons", "lesson:wave")
    ui.settle()
    ui.click("next")
    ui.close()
    ui = Driver(home, writing=writing)
    ui.click("lessons", "lesson:wave")
    ui.settle()
    assert ui.app.session.course.number == 1
    ui.click("lessons", "hand_in")
    ui.post(pygame.TEXTINPUT, text="2027001")
    ui.press("Enter")
    assert ui.text_faults() == []
    ui.click("copy_summary")
    assert run("collect", "-", "-o", tmp_path / "class.csv", stdin=pygame.scrap.get_text())[0] == 0
    assert (tmp_path / "class.csv").read_text("utf-8").splitlines()[1].startswith("2027001,")
    ui.close()


def test_only_a_lesson_with_a_file_is_offered_for_export(three_scenes):
    ui = three_scenes
    ui.click("maze", "export")
    assert "export_lesson" not in ui.names
    ui.press("Esc")
    ui.click("lessons", "lesson:wave", "maze", "export")
    assert "export_lesson" in ui.names


def test_a_scene_with_code_keeps_its_sentence_and_plays_from_the_presentation_layout(ui):
    ui.press("2", "Right", "P", "L", "Enter")
    ui.click("play_lecture")
    ui.settle()
    assert ui.app.session.course
    assert "Dequeue (4,4)" in ui.text and "popleft" in ui.text and ui.text_faults() == []
