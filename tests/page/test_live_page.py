"""The live page in a real browser, with its real Python."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from select import select
from urllib.parse import quote

import pytest

from mazeviz import parse
from mazeviz.style.theme import theme_for
from mazeviz.web_page.live.server import Server
from tests.page.own_lesson import MARKUP, OWN_LESSON
from tests.page.tab import Tab, patched
from tests.page.visitor import PHONE, SCREENS

pytestmark = pytest.mark.longest

ROOM = "S..#\n.#..\n...G\n"
WALL = theme_for(False).wall
# It notes all that the page asks of its first worker, and the answers.
EAVESDROP = """
window.asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  this.addEventListener("message", ({ data }) => asked.push([...message, data.result]), { once: true });
  post.call(this, message);
};"""


def walls(visitor, shape):
    rows = enumerate(visitor.colours(shape))
    return {(row, col) for row, colours in rows for col, colour in enumerate(colours) if colour == WALL}


def test_a_lesson_with_a_drawing_task_is_finished_on_a_phone(export, visit, with_python):
    path = export("--lesson", "all")
    assert path.stat().st_size <= 14_000_000
    visitor = visit(path, **PHONE)
    visitor.click("lesson:stack", "last")
    moves = visitor.texts(".counters dd")[8]
    visitor.click(f"answer:{moves}", "next")

    twin = Tab(path, address="lesson=stack")
    twin.do(f"answer:{moves}", "next")
    board = visitor.box(".board")
    visitor.tap_at(visitor.cell((3, 0), (4, 5)))
    while (quiz := twin.session.mode.quiz).phase != "done":
        assert (visitor.misfits(), visitor.box(".board"), visitor.is_enabled("next")) == ([], board, False)
        if quiz.expected is None:
            visitor.click("none")
        else:
            visitor.tap_at(visitor.cell(divmod(quiz.expected, 5), (4, 5)))
        quiz.answer(quiz.expected)
    visitor.click("next")

    assert (visitor.text(".status"), visitor.is_enabled("next")) == ("Moves now: 4", False)
    visitor.tap_at(visitor.cell((4, 3), (5, 5)))
    assert (visitor.text(".status"), visitor.is_enabled("next")) == ("Moves now: 12", True)
    visitor.reload()
    assert (visitor.text(".status"), (4, 3) in walls(visitor, (5, 5))) == ("Moves now: 12", False)
    visitor.click("next")
    for option in range(3):
        visitor.click(f"option:{option}")
        assert visitor.misfits() == []
    visitor.click("finish_lesson")
    efforts = [line.rpartition("– ")[2] for line in visitor.texts("dialog li")]
    assert efforts[:3] == ["1 try", f"{quiz.asked} questions, {quiz.asked + 1} tries", "1 try"]
    visitor.click("next_lesson", "lessons")
    assert visitor.texts("dialog [aria-checked]") == ["5. Why not a stack"]

    visitor.press("Escape")
    for name in "visited", "spread", "graph", "jugs":  # those whose first pages are fullest
        visitor.follow(f"lesson={name}&again")
        for screen in SCREENS[0], SCREENS[2], SCREENS[3]:
            visitor.resize(*screen)
            assert visitor.misfits() == [], (name, screen)


def test_the_page_and_the_native_session_give_the_same_views(export, visit, with_python, monkeypatch):
    visitor = visit(export("--live", maze=ROOM), before=EAVESDROP)
    visitor.drag([visitor.cell((2, 0), (3, 4)), visitor.cell((2, 1), (3, 4))])
    visitor.press("c", *["ArrowRight"] * 12, "t", "t", "End", "Control+z", "3", "ArrowLeft")
    visitor.click("java", "language", "compare", "difference", "predict")
    visitor.tap_at(visitor.cell((2, 2), (3, 4)))
    visitor.click("explore", "examples", "example:first", "problem")
    for problem in visitor.frame.evaluate(
        "[...document.querySelectorAll('dialog [name^=problem_]')].map((it) => it.name)"
    ):
        visitor.click(problem, "forward", "forward", "last", "problem")
    visitor.press("Escape")
    visitor.follow("lesson=mud")
    for text in (
        "digraph { a -> b; b -> c }",
        '{"nodes": [{"id": 1}, {"id": 2}], "links": [{"source": 1, "target": 2}]}',
    ):
        visitor.follow(f"maze={quote(text)}&step=1")
        assert visitor.texts(".chip b") in (["a", "b"], ["1", "2"])

    (_, settings, _), *exchanges = (each for each in visitor.frame.evaluate("asked") if each[0] != "start")
    monkeypatch.setattr("mazeviz.web_page.live.server._SEARCHING", 60)  # however slow this machine is
    server, native, in_the_page, compared = Server(settings), None, None, 0
    for _, request, answer in exchanges:
        native = patched(native, json.loads(server.answer(request))["patch"])
        in_the_page = patched(in_the_page, json.loads(answer)["patch"])
        if not in_the_page["is_busy"]:
            compared += 1
            assert native | {"subject": ""} == in_the_page | {"subject": ""}, (
                request
            )  # that holds a random key
    assert compared > 90


def test_drawing_by_finger_sharing_and_predicting_on_a_phone(export, visit, with_python):
    shape = 3, 4
    visitor = visit(export("--live", maze=ROOM), permissions=["clipboard-read", "clipboard-write"], **PHONE)
    visitor.drag([visitor.cell((2, 0), shape), visitor.cell((2, 2), shape)])
    assert walls(visitor, shape) == {(0, 3), (1, 1), (2, 0), (2, 1), (2, 2)}
    visitor.click("undo")
    left, right = visitor.cell((1, 0), shape), visitor.cell((1, 2), shape)
    visitor.drag([left, (left[0] - 20, left[1])], [right, (right[0] + 20, right[1])])
    visitor.press("0")
    assert walls(visitor, shape) == {(0, 3), (1, 1)}
    visitor.tap_at(visitor.cell((2, 1), shape))
    visitor.click("forward", "forward", "share", "copy")
    visitor.page.wait_for_selector("text=Copied")
    link = visitor.page.evaluate("navigator.clipboard.readText()").partition("#")[2]
    twin = Tab(export("--live", maze="S.G"), address=link)
    assert (twin.drawing, twin.view["timeline"]["step"]) == (parse("S..#\n.#..\n.#.G"), 2)

    visitor.click("close", "first", "predict")
    board = visitor.box(".board")
    visitor.frame.evaluate("window.tapsAreQuick = true")
    for cell in (0, 0), (2, 3):
        visitor.page.touchscreen.tap(*visitor.cell(cell, shape))
        visitor.frame.evaluate(
            f"[{json.dumps(visitor.cell(cell, shape))}].forEach(([clientX, clientY]) => {{ {TAP} }})"
        )
        visitor.settle()
    assert (visitor.text(".score"), visitor.is_enabled("reveal")) == ("Right at the first try: 1 of 1", False)
    assert (visitor.box(".board"), visitor.misfits()) == (board, [])
    visitor.frame.evaluate("window.tapsAreQuick = false")
    visitor.click("explore", "predict")
    for screen in SCREENS:
        visitor.resize(*screen)
        assert (visitor.text(".score")[-6:], visitor.misfits()) == ("1 of 1", [])
    visitor.page.focus("button[name=finish]")
    visitor.press("Enter")
    assert (visitor.text(".question h2")[-6:], visitor.focused) == ("1 of 2", "again")
    visitor.press("Enter", "ArrowDown")
    assert visitor.text("p.unseen-words") == "(2,1), unseen"
    visitor.press("ArrowUp", "Enter")
    assert visitor.text(".question .good") == "Right."

    visitor.resize(360, 640)
    visitor.click("explore", "problem", "problem_graph", "clear")
    x, y = visitor.middle(".area")
    visitor.tap_at((x - 90, y))
    visitor.drag([(x - 90, y), (x, y), (x + 90, y)])
    visitor.click("rename")
    visitor.tap(".dot", 1)
    visitor.fill(name="<img src=x>")
    visitor.reload()
    assert sorted(visitor.texts(".nodes tbody td.neighbours")) == ["<img src=x> ", "A "]


TAP = """
const area = document.querySelector(".area");
for (const kind of ["pointerdown", "pointerup"]) {
  area.dispatchEvent(new PointerEvent(kind, { clientX, clientY, isPrimary: true, bubbles: true }));
}"""


def test_a_teachers_lesson_stays_text_and_works_in_an_iframe_that_may_store_nothing(
    export, visit, with_python, tmp_path
):
    (tmp_path / "own.toml").write_text(OWN_LESSON, "utf-8")
    path = export("--lesson", tmp_path / "own.toml")
    corner = "position: fixed; top: 0; left: 0; border: 0; width: 700px; height: 690px"
    host = path.with_name("host.html")
    host.write_text(f'<iframe style="{corner}" sandbox="allow-scripts" src="{path.name}"></iframe>')
    visitor = visit(host)
    assert visitor.frame.title() == visitor.text(".lesson h2") == MARKUP
    assert "keeps no drawings or progress" in visitor.text(".notice")
    visitor.click("close_notice")
    for label in MARKUP, "Because.":
        visitor.tap(".choices button", visitor.texts(".choices button").index(label))
    visitor.click("next")
    for cell in (0, 0), (0, 1), (1, 0):
        visitor.tap_at(visitor.cell(cell, (2, 3)))
    visitor.click("none", "next")
    visitor.tap_at(visitor.cell((1, 1), (2, 3)))
    visitor.click("finish_lesson")
    assert visitor.texts("dialog :is(h2, li)") == [
        f"Record of practice: {MARKUP}",
        f"Page 1. Why {MARKUP} – 2 tries",
        "Page 2. Predict the search. – 4 questions, 4 tries",
        "Page 3. Block it. – 1 try",
    ]
    visitor.page.emulate_media(media="print")
    assert visitor.box("dialog li") and not visitor.box("button")


PROGRAM = """from collections import deque
import threading
def main():
    n, m, *cells = map(int, open(0).read().split())
    queue, dist = deque([(0, 0)]), {(0, 0): 0}
    while queue:
        r, c = queue.popleft()
        for near in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if near not in dist and 0 <= near[0] < n and 0 <= near[1] < m and not cells[near[0]*m+near[1]]:
                dist[near] = dist[r, c] + 1
                queue.append(near)
    print(dist.get((n - 1, m - 1), -1))
threading.Thread(target=main).start()
"""
ASKING = """import js
request = js.XMLHttpRequest.new()
request.open("GET", "http://127.0.0.1:{port}/", False)
request.send()
"""
DEEP = """import sys, functools
sys.setrecursionlimit(10**6)
down = functools.cache(lambda n: n and down(n - 1))
print(down(10**5))
"""


def test_my_program_runs_only_when_asked_in_a_worker_that_can_be_ended(export, visit, with_python):
    stored = json.dumps(json.dumps({"source": PROGRAM, "input": ""}))
    visitor = visit(
        export("--live", maze="S..\n...\n..G"), before=f"localStorage['mazeviz.2.program'] = {stored};"
    )

    def run(**texts):
        visitor.click("my_program")
        visitor.fill(**texts)
        visitor.frame.wait_for_function(
            "!/(Building|Running) your/.test(document.querySelector('.words').textContent)"
        )
        visitor.press("End")
        return visitor.text(".words")

    assert len(visitor.page.workers) == 1
    assert "It printed: 4" in run() and not visitor.texts("[name=to_fault]")
    assert len(visitor.page.workers) == 2 and visitor.misfits() == []
    run(source=PROGRAM.replace("popleft", "pop"))
    assert "queue.pop()" in visitor.text(".line.faulty")
    assert "ZeroDivisionError" in run(source="print(1)\nprint(1 / 0)", input="x")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as server:
        assert "NetworkError" in run(source=ASKING.format(port=server.server_port))
        assert not select([server], [], [], 0)[0]
        visitor.requests.discard(f"http://127.0.0.1:{server.server_port}/")  # it is noted, though refused
    assert "correct program too" in run(source=DEEP)
    stubborn = "import os\nwhile 'MAZEVIZ_LOG' not in os.environ:\n try:\n  while True: pass\n except: pass"
    assert "after 3 s" in run(source=stubborn)
    assert "It printed: 2" in run(source=PROGRAM, input="2 2\n0 0\n0 0")
    visitor.errors.clear()  # Pyodide reports its own end


def test_the_recording_stays_if_python_cannot_start(export, visit, with_no_python):
    visitor = visit(export("--live", "--step", "2", maze=ROOM))
    assert "could not start" in visitor.text(".notice")
    visitor.click("close_notice", "forward")
    assert visitor.texts("ol b") == ["(1,3)", "(3,1)"]
    visitor.errors.clear()
