"""Links, pasting and kept drawings in a live page, with no browser."""

import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest

from mazeviz import parse
from mazeviz.problems.catalogue import PROBLEMS
from tests.page.tab import Tab

ROOM = "S..#\n.#..\n...G\n"


@pytest.fixture
def page(export, with_only_settings):
    return export("--live", maze=ROOM)


def picture(tab):
    return [tab.view[part] for part in ("mode", "scenes", "sentence", "timeline")]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_a_shared_link_opens_the_same_picture(page, problem):
    tab = Tab(page)
    tab.do(
        ["examples", f"example:{PROBLEMS[problem].examples[0]}"] if PROBLEMS[problem].examples else "first"
    )
    tab.do(["problem", f"problem_{problem}"], "line", *["forward"] * 25, "share")
    assert picture(Tab(page, address=tab.view["request"]["link"])) == picture(tab)


def test_a_shared_link_holds_a_comparison_its_rules_and_a_broken_search(page):
    tab = Tab(page)
    tab.draw([2, 0])
    tab.do("compare", ["search:0", "search_marks_late"], ["search:1", "search_astar"], ["rules", "moves:8"])
    tab.do(["order:1", "order_ULDR"], "tree", "forward", "forward", "share")
    assert picture(Tab(page, address=tab.view["request"]["link"])) == picture(tab)


@pytest.mark.parametrize(
    ("text", "problem", "queue"),
    [
        (ROOM, "path", ["(2,1)", "(1,3)"]),
        ("1 1 0\n1 0 1", "islands", ["(2,1)"]),
        ("a b\na c\nb 丁", "", ["c", "丁"]),
    ],
)
def test_a_link_may_be_written_by_hand(page, text, problem, queue):
    tab = Tab(page, address=f"maze={quote(text)}&problem={problem}&step=2")
    assert [chip["label"] for chip in tab.view["scenes"][0]["queue"]["chips"]] == queue
    assert tab.view["notice"] is None


@pytest.mark.parametrize(
    ("address", "said"),
    [
        ("drawing=eJzLTaxKLcu", "damaged"),
        ("drawing=é", "damaged"),
        ("drawing=" + urlsafe_b64encode(zlib.compress(b"." * 10**8)).decode(), "damaged"),
        ("maze=S.G&problem=nope", "nope"),
        ("maze=S.G&problem=islands&search=astar", "astar"),
        ("maze=S.G&second=dfs&second_order=X", "order"),
        ("maze=" + quote(("." * 501 + "\n") * 500), "250,000"),
    ],
    ids=range(7),
)
def test_a_link_that_cannot_be_used_says_why_and_leaves_the_page_working(page, address, said):
    tab = Tab(page, address=address)
    assert said in tab.view["request"]["text"]
    tab.do("close_request", "last")
    assert tab.view["timeline"]["step"] > 0


def test_a_drawing_is_found_again_by_its_address_or_with_none(page):
    tab = Tab(page)
    assert tab.view["address"] == ""
    tab.draw([2, 0])
    maze = tab.drawing
    assert Tab(page, address=tab.view["address"]).drawing == maze != parse(ROOM)
    tab.do(["problem", "problem_graph"])
    tab.draw([300, 20])
    again = Tab(page, tab.storage)
    assert (again.drawing, again.session.own.maze) == (tab.drawing, maze)
    again.do("pages_own")
    assert again.drawing == parse(ROOM)


def test_a_step_in_a_link_is_of_the_teachers_maze_and_another_page_keeps_its_own(page, export):
    tab = Tab(page)
    tab.draw([2, 0])
    linked = Tab(page, tab.storage, "step=3")
    assert (linked.drawing, linked.view["timeline"]["step"]) == (parse(ROOM), 3)
    assert Tab(export("--live", maze="S.G"), tab.storage).drawing == parse("S.G")


def test_two_tabs_that_draw_on_one_drawing_keep_both(page):
    first = Tab(page)
    first.draw([2, 0])
    second = Tab(page, first.storage)
    second.draw([2, 1], [2, 2])
    assert len(second.menu("kept")) == 1
    first.draw([0, 1])
    third, found = Tab(page, first.storage), []
    for item in third.menu("kept"):
        third.do(item["command"])
        found.append(third.drawing)
    assert found == [first.drawing, second.drawing]


def test_a_pasted_text_is_read_kept_or_asked_about(page):
    tab = Tab(page)
    tab.do("paste")
    tab.fill(text="S..\n.G")
    assert tab.view["request"]["fields"][0]["text"] == "S..\n.G" and "row" in tab.view["request"]["body"]
    tab.fill(text="0 1 0\n1 0 1\n0 1 0")
    names = tab.view["notice"]["buttons"]
    assert len(names) == 2 and tab.drawing == parse(ROOM)
    tab.do(next(name for name in names if name != "read_as:maze"))
    assert Tab(page, tab.storage).drawing.edge_count == 2
    tab.do("paste")
    tab.fill(text="^^^?\n^?^^\n^^^^\n?^^^")
    assert tab.view["controls"]["read_as:guess"]["label"] == "Open with ^ as Wall, ? as Floor"
    tab.do("read_as:guess")
    assert tab.drawing.walls.sum() == 13


@pytest.mark.parametrize("rows", ["0", "501", "2.5", "x", "", "nan"])
def test_a_size_is_asked_for_again_until_it_can_be_used(page, rows):
    tab = Tab(page)
    tab.do("new_size")
    tab.fill(rows=rows, cols="5")
    assert tab.view["request"]["body"] == "Rows must be a whole number from 1 to 500."
    tab.fill(rows=" 7", cols="５")
    assert (tab.drawing.walls.shape, tab.view["request"]) == ((7, 5), None)


def test_a_new_maze_is_the_commands_and_an_edge_takes_a_weight(page, run):
    tab = Tab(page)
    tab.do(["generate", "kind_prim"])
    tab.fill(rows="9", cols="11", seed="4")
    assert tab.drawing == parse(run("generate", "prim", "--size", "9x11", "--seed", 4)[1])
    tab.do(["follow_link", "maze=a%20b&problem=graph"], "weigh")
    tab.draw([sum(pair) // 2 for pair in zip(*tab.drawing.places.values(), strict=True)])
    tab.fill(weight="2,5")
    assert tab.drawing.adjacency["a"]["b"] == 2.5


def test_a_typed_link_opens_the_same_whatever_was_open_before(export, with_only_settings):
    tab = Tab(export("--live"), address="problem=islands")
    tab.do(["follow_link", "maze=S.%23%0A..G"])
    assert tab.session.workspace.problem.name == "path"
