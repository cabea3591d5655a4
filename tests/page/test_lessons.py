"""Lessons on the page, in a real browser, beside the same work in the window's own classes."""

import json

import pytest

from mazeviz.jobs import finish
from mazeviz.scene.queue import queue_at
from mazeviz.session.lessons.loading import built_in_lessons, find_lesson
from mazeviz.session.lessons.summary import summary_of
from mazeviz.session.lessons.tasks import Build
from mazeviz.session.lessons.work import PageWork
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from tests.oracle import ROOT
from tests.page.visitor import PHONE

FIXTURES = ROOT / "tests" / "fixtures"
MARKUP = "</script><b>\"{x}\" & '$style'"
OWN_LESSON = f"""
title = {json.dumps(MARKUP)}

[[page]]
text = {json.dumps("One " + MARKUP)}
maze = "S.#\\n..G"
task.kind = "choice"
task.ask = {json.dumps("Why " + MARKUP)}
task.right = "Because."
task.wrong = [{{ text = {json.dumps(MARKUP)}, reply = {json.dumps("No " + MARKUP)} }}]

[[page]]
text = "Two"
task.kind = "predict"
task.steps = 1

[[page]]
text = "Three"
task.kind = "build"
task.ask = "Block it."
task.measure = "moves"
task.equals = "none"
"""


def do_task(visitor, page, work):
    """With one mistake, on the page and in `work` alike."""
    if quiz := work.quiz:
        wrong = next(node for node in range(quiz.search.space.size) if quiz.key.mistake(quiz.key.meant(node)))
        node = wrong
        while quiz.phase != "done":
            assert not visitor.can_go_on
            visitor.answer(quiz, node)
            quiz.answer(node)
            node = quiz.phase == "done" or quiz.expected
    choices = sorted(enumerate(work.choices()), key=lambda choice: work.is_right(choice[1][0]))
    for at, (given, label) in choices[-2:]:
        assert not visitor.can_go_on
        assert visitor.texts(".choices button")[at] == label
        visitor.click(f"choice:{at}")
        work.answer(given)
        assert visitor.text(".reply") == work.prompt
    if isinstance(page.task, Build):
        assert "Drawing is in the mazeviz program." in visitor.text(".task")


def assert_opens_rightly(visitor, page):
    solution = isinstance(page.task, Build) and page.task.solution
    searches = (
        [Search(solution, search.setup).finish() for search in page.searches] if solution else page.searches
    )
    headings = [queue_at(Step(search, Position(page.step)), page.hide_queue).heading for search in searches]
    assert (visitor.text(".text"), visitor.texts(".queue h2")) == (str(page.text), headings)
    if solution and searches[0].problem.picture == "board":
        assert visitor.read()["searches"][0]["states"].count("wall") == solution.walls.sum()


def take(visitor, lesson):
    works = [PageWork(lesson, page) for page in lesson.pages]
    for page, work in zip(lesson.pages, works, strict=True):
        assert_opens_rightly(visitor, page)
        do_task(visitor, page, work)
        assert visitor.misfits() == []
        visitor.turn("finish_lesson" if page is lesson.pages[-1] else "next")
    lines = str(summary_of(lesson, [work.effort for work in works])).splitlines()
    return [line + "not tried: drawing is in the program" * line.endswith("– ") for line in lines]


@pytest.mark.longest
def test_every_lesson_can_be_finished_on_a_phone(export, visit):
    path = export("--lesson", "all")
    assert path.stat().st_size < 3_000_000
    visitor, lessons = visit(path, **PHONE), built_in_lessons()
    visitor.turn("lesson:0")
    for lesson in lessons:
        assert take(visitor, lesson) == visitor.texts(".record :is(h2, li, p)")
        visitor.turn("lessons" if lesson is lessons[-1] else "next_lesson")
    visitor.reload()
    assert visitor.texts(".lessons .good") == ["finished"] * len(lessons)
    visitor.page.go_back()
    visitor.page.wait_for_selector(f"text=Record of practice: {lessons[-1].title}")


@pytest.fixture
def own(export, tmp_path, monkeypatch):
    monkeypatch.setattr("mazeviz.web_page.page.font_faces", lambda characters: "")  # they are slow to prepare
    (tmp_path / "own.toml").write_text(OWN_LESSON, "utf-8")
    return export("--lesson", tmp_path / "own.toml"), finish(find_lesson(str(tmp_path / "own.toml")))


def test_a_teachers_words_stay_text_and_the_record_is_copied_and_printed(own, visit):
    path, lesson = own
    visitor = visit(path, permissions=["clipboard-read", "clipboard-write"])
    assert visitor.page.title() == visitor.text("h1") == MARKUP
    take(visitor, lesson)
    visitor.click("copy_summary")
    visitor.page.wait_for_selector("text=Copied")
    assert visitor.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Record of practice: {MARKUP}",
        f"Page 1. Why {MARKUP} – 2 tries",
        "Page 2. Predict the search. – 4 questions, 5 tries",
        "Page 3. Block it. – not tried: drawing is in the program",
        "This is a record of practice, not proof: anyone can change it.",
    ]
    visitor.page.emulate_media(media="print")
    assert visitor.page.locator(".record").is_visible()
    assert visitor.page.locator("button:visible").count() == 0


def test_progress_survives_a_reload_until_it_is_erased(own, visit):
    path, lesson = own
    visitor, works = visit(path), [PageWork(lesson, page) for page in lesson.pages]
    do_task(visitor, lesson.pages[0], works[0])
    visitor.turn("next")
    quiz = works[1].quiz
    for node in (0, 4):
        visitor.answer(quiz, node)
        quiz.answer(node)
    visitor.reload()
    assert visitor.texts(".question .words > *") == [str(quiz.question), str(quiz.feedback)]
    do_task(visitor, lesson.pages[1], works[1])
    visitor.turn("next")
    visitor.turn("finish_lesson")
    visitor.reload()
    assert visitor.texts(".record li")[1].endswith("4 questions, 6 tries")
    visitor.click("start_again")
    visitor.reload()
    visitor.click("start_again")
    visitor.turn("erase")
    visitor.reload()
    assert (visitor.text(".text"), visitor.is_enabled("next")) == (f"One {MARKUP}", False)


def test_progress_in_format_1_opens(own, visit):
    visitor = visit(own[0])
    stored = json.loads((FIXTURES / "page_storage1.json").read_text())
    visitor.page.evaluate(
        "(all) => Object.entries(all).forEach(([k, v]) => { localStorage[k] = JSON.stringify(v); })", stored
    )
    visitor.reload()
    assert [line.rpartition("– ")[2] for line in visitor.texts(".record li")[:2]] == [
        "2 次尝试",
        "4 个问题、6 次尝试",
    ]


def test_a_lesson_works_in_an_iframe_that_may_store_nothing(own, visit):
    path, lesson = own
    host = path.with_name("host.html")
    corner = "position: fixed; top: 0; left: 0; border: 0; width: 700px; height: 690px"
    host.write_text(f'<iframe style="{corner}" sandbox="allow-scripts" src="{path.name}"></iframe>')
    visitor = visit(host)
    assert "keeps no progress" in visitor.text(".task")
    works = [PageWork(lesson, page) for page in lesson.pages]
    for page, work, onward in zip(lesson.pages, works, ("next", "next", "finish_lesson"), strict=True):
        do_task(visitor, page, work)
        visitor.turn(onward)
    assert visitor.texts(".record li")[1].endswith("4 questions, 5 tries")
