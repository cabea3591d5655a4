"""What a live page keeps of a lesson, with no browser."""

import json

import pytest

from mazeviz import parse
from mazeviz.session.lessons.loading import BUILT_IN
from tests.oracle import ROOT
from tests.page.own_lesson import MARKUP, OWN_LESSON
from tests.page.tab import Tab

LESSON = """title = "Mine"

[[page]]
text = "Look at the queue."
maze = "S.#\\n..G"
task.kind = "choice"
task.ask = "Which cell leaves the queue first?"
task.right = "The oldest cell in it."
task.wrong = [{ text = "The newest cell in it.", reply = "No." }, { text = "Any cell.", reply = "No." }]

[[page]]
text = "Count."
task.kind = "question"
task.ask = "How many moves?"
task.answer = "moves"

[[page]]
text = "Predict."
task.kind = "predict"
task.steps = 1

[[page]]
text = "Draw."
task.kind = "build"
task.ask = "Block it."
task.measure = "moves"
task.equals = "none"
"""
EFFORTS = ["2 tries", "1 try", "4 questions, 5 tries", "2 tries"]


@pytest.fixture
def opened(export, tmp_path, with_only_settings):
    """Export a lesson, and open it in a new tab of the same browser."""
    storage, count = {}, iter(range(99))

    def opened(text=LESSON, name="own.toml"):
        (folder := tmp_path / str(next(count))).mkdir()
        (folder / name).write_text(text, "utf-8")
        return Tab(export("--lesson", folder / name), storage, lesson_file=folder / name)

    opened.storage = storage
    return opened


def finish(tab):
    tab.choose("The newest cell in it.")
    tab.choose("The oldest cell in it.")
    tab.do("next")
    tab.choose("3")
    tab.do("next", ["pick", [0, 0]], ["pick", [1, 2]], ["pick", [0, 1]], ["pick", [1, 0]], "none")
    tab.do("next")
    tab.draw([0, 1])
    tab.draw([1, 1])
    tab.do("finish_lesson")
    return tab


def efforts(tab):
    return [effort for _, effort in tab.view["request"]["rows"]]


def is_ticked(tab):
    return tab.menu("lessons")[0]["is_checked"]


def test_a_finished_lesson_opens_on_its_record_with_every_answer_and_drawing(opened):
    assert efforts(finish(opened())) == EFFORTS
    tab = opened()
    assert (efforts(tab), is_ticked(tab)) == (EFFORTS, True)
    tab.do("close_request", "next", "next", "next")
    assert (tab.drawing.walls.sum(), tab.can("finish_lesson")) == (3, True)


def test_a_reload_finds_a_prediction_halfway(opened):
    tab = opened()
    tab.choose("The oldest cell in it.")
    tab.do("next")
    tab.choose("3")
    tab.do("next", ["pick", [0, 0]], ["pick", [1, 2]], ["pick", [1, 2]])
    again = opened()
    assert again.view["lesson"]["page"] == "3 of 4"
    assert again.view["question"] == tab.view["question"] | {"feedback": ""}
    assert again.can("reveal")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"Mine"', '"My lesson"'),
        ("Look at", "Watch"),
        ("leaves the queue first", "leaves the queue next"),
        ("oldest cell", "oldest entry"),
        ("newest cell", "latest cell"),
        ("How many moves?", "Count the steps."),
        ("Block it.", "Wall it in."),
        ('[[page]]\ntext = "Count."', '[[page]]\ntext = "New."\n\n[[page]]\ntext = "Count."'),
    ],
)
def test_a_correction_of_words_loses_nothing(opened, old, new):
    finish(opened())
    tab = opened(LESSON.replace(old, new))
    assert is_ticked(tab)
    while tab.view["lesson"]:
        tab.do("close_request", tab.view["lesson"]["turners"][1])
        assert not tab.view["lesson"] or tab.can(tab.view["lesson"]["turners"][1])
    assert efforts(tab) == EFFORTS


SWAPPED = LESSON.replace("oldest", "OLDEST").replace("newest", "oldest").replace("OLDEST", "newest")


@pytest.mark.parametrize(
    ("text", "changed", "right"),
    [
        (SWAPPED, 0, "The newest cell in it."),
        (LESSON.replace('answer = "moves"', 'answer = "path_cells"'), 1, "4"),
    ],
    ids=["choice", "number"],
)
def test_a_corrected_answer_resets_only_its_task_and_can_be_given(opened, text, changed, right):
    finish(opened())
    tab = opened(text)
    assert efforts(tab) == ["not tried" if at == changed else each for at, each in enumerate(EFFORTS)]
    assert (tab.view["lesson"]["page"], tab.can("next")) == (f"{changed + 1} of 4", False)
    tab.choose(right)
    assert tab.can("next")


def test_an_older_tab_undoes_nothing_and_shows_what_the_other_has_done(opened):
    older = opened()
    finish(opened())
    older.do("next", "previous")
    assert older.view["lesson"]["tone"] == "good"
    older.choose("Any cell.")
    tab = opened()
    assert is_ticked(tab)
    tab.do(*["next"] * 3)
    tab.do("finish_lesson")
    assert efforts(tab) == EFFORTS


def test_another_lesson_with_the_same_file_name_shares_nothing(opened):
    finish(opened())
    tab = opened(OWN_LESSON)
    assert (is_ticked(tab), tab.can("next"), tab.view["request"]) == (False, False, None)
    assert is_ticked(opened())


def test_start_again_erases_the_record_in_every_tab(opened):
    tab = finish(opened())
    other = opened()
    tab.do("close_request", ["start_again", tab.view["request"]["lesson"]])
    other.do("close_request")
    for each in tab, other, opened():
        assert (is_ticked(each), each.can("next"), each.view["lesson"]["page"]) == (False, False, "1 of 4")


@pytest.mark.parametrize("version", [1, 2])
def test_progress_in_each_format_opens(opened, version):
    stored = json.loads((ROOT / f"tests/fixtures/page_storage{version}.json").read_text("utf-8"))
    opened.storage.update(
        {name.removeprefix("mazeviz."): json.dumps(value) for name, value in stored.items()}
    )
    for _ in range(2):  # the second time, from what the first has stored
        tab = opened(OWN_LESSON)
        assert tab.view["request"]["title"] == f"Record of practice: {MARKUP}"
        assert (efforts(tab)[:2], is_ticked(tab)) == (["2 tries", "4 questions, 6 tries"], True)
    if version == 2:
        tab.do(tab.menu("kept")[0]["command"])
        assert tab.drawing == parse("S#.\n..G")


def test_a_built_in_lesson_takes_up_progress_in_format_1(export, with_only_settings):
    works = [{"wrong": [], "isAnswered": False, "score": None}] * 4
    works[0] = works[0] | {"wrong": [1], "isAnswered": True}
    storage = {
        "1.lesson.273a757f543a5742": json.dumps({"page": 1, "isFinished": False, "works": works}),
        "1.lesson.7e31c28618e74fac": json.dumps({"page": 0, "isFinished": True, "works": []}),
    }
    tab = Tab(export("--lesson", "all"), storage, "lesson=stack")
    assert [item["is_checked"] for item in tab.menu("lessons")[:-2]] == [name == "wave" for name in BUILT_IN]
    tab.do("previous")
    assert [tab.can(name) for name in (*tab.view["lesson"]["answers"], "next")] == [1, 0, 1, 1, 1]


def test_a_page_has_the_lessons_that_were_named_in_their_order(export, with_only_settings):
    tab = Tab(export("--lesson", "stack", "--lesson", "wave", "--lesson", "stack"))
    assert [item["name"] for item in tab.menu("lessons")] == ["lesson:stack", "lesson:wave", "hand_in"]
    tab.do(["follow_link", "lesson=queue"])
    assert tab.view["request"]["text"] == "This page has no lesson called “queue”."
