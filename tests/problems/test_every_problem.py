"""Every problem goes through every command and mode, so a part that it lacks fails under its name."""

import json
import re
import subprocess
import sys
from itertools import product

import pytest
from PIL import Image

import mazeviz
from mazeviz.checker.problem.assignment import usual_layout
from mazeviz.formats.examples import example
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import GRID_PROBLEMS, PROBLEMS, example_for
from mazeviz.scene.listing import LISTINGS
from mazeviz.scene.spots import spot_of
from mazeviz.session.commands.course import start_lesson
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.view import Look
from mazeviz.words import LANGUAGES, catalogue, set_language
from tests.user import User

every_problem = pytest.mark.parametrize("problem", PROBLEMS.values(), ids=list(PROBLEMS))
every_grid = pytest.mark.parametrize("problem", GRID_PROBLEMS, ids=[each.name for each in GRID_PROBLEMS])


def saved(run, problem, folder):
    file = folder / "saved.maze"
    assert run("export", "--problem", problem.name, "-o", file)[0] == 0
    return file


def opened(problem):
    user = User()
    user.choose("problem", f"problem_{problem.name}")
    assert (user.session.workspace.problem, user.view.request) == (problem, None)
    return user


@every_problem
def test_it_has_a_name_an_example_and_its_listings(problem):
    wanted = [f"problem.{problem.name}.name", *(f"example.{name}" for name in problem.examples)]
    wanted += [f"search.{each.name}.name" for each in problem.algorithms]
    wanted += [f"search.{each.name}.about" for each in problem.algorithms if each.exposed_by]
    for each in problem.settings:
        wanted += [f"menu.{each.name}", f"usage.shared.{each.name}", f"maze.bad_{each.name}"]
    assert [(code, key) for code, key in product(LANGUAGES, wanted) if key not in catalogue(code)] == []
    assert problem.examples
    assert all(problem.accepts(example(name)) for name in problem.examples)


@every_problem
def test_it_is_solved_saved_and_solved_again(run, tmp_path, problem):
    file = saved(run, problem, tmp_path)
    facts = json.loads(run("solve", file, "--json", "--show", "--distances", "--trace")[1])
    assert facts["problem"] == problem.name
    answer = facts["answer"]
    plain = " ".join(answer) if isinstance(answer, list) else json.dumps(answer or -1)
    assert run("solve", file, "--plain")[1] == f"{plain}\n"
    ending = {"-1": "No solution!", "true": ": yes"}.get(plain, f": {plain}")
    assert run("solve", file)[1].split("\n")[0].endswith(ending)
    *frames, last = mazeviz.bfs(mazeviz.load(file), problem=problem.name)
    assert (len(frames), len(last.path)) == (facts["taken"], len(facts["path"]))


@every_problem
def test_it_is_exported_in_every_way(run, tmp_path, monkeypatch, problem):
    monkeypatch.setattr("mazeviz.exports.pictures.MOST_FRAMES", 3)
    monkeypatch.setattr("mazeviz.web_page.stops._stepping", lambda playback, last: [playback.position])
    second = ["--second", problem.algorithms[1].name]
    for name, options in [("a.png", []), ("b.png", ["--tree"]), ("c.gif", second), ("d.html", [])]:
        assert run("export", "--problem", problem.name, *options, "-o", tmp_path / name)[::2] == (0, "")
    assert Image.open(tmp_path / "c.gif").n_frames == 3


@every_problem
def test_every_line_of_every_search_is_told_in_both_languages(problem):
    user = opened(problem)
    for number, algorithm in enumerate(each for each in problem.algorithms if not each.runs_away):
        set_language(LANGUAGES[number % 2])
        user.choose("search:0", f"search_{algorithm.name}")
        user.press("first", "line")
        told = []
        for at, command in enumerate(["forward"] * 60 + ["last"] + ["back"] * 10):
            user.press(command)
            scene = user.session.scene(0, Look(listing=LISTINGS[at % 4]))
            assert scene.sentence.title and not scene.code.warning
            told.append(" ".join(scene.sentence[:2]))
        assert problem.has_mud or not re.search("[Mm]ud|泥", " ".join(told))


@every_problem
def test_it_is_compared_and_predicted(problem):
    user = opened(problem)
    user.press("compare", "last")
    assert user.view.sides[0].name != user.view.sides[1].name and user.view.sentence.why
    user.press("predict")
    quiz = user.session.mode.quiz
    while not user.session.view(looks=None if quiz.asked < 30 else ()).question.mistakes:  # scenes are slow
        if quiz.expected is None:
            user.press("none")
        else:
            user.do("pick", *spot_of(quiz.search, quiz.expected))
    assert quiz.right == quiz.asked > 5


@every_problem
def test_a_lesson_can_ask_for_its_answer(run, tmp_path, problem):
    task = 'task = {kind = "question", ask = "?", answer = "answer"}'
    page = f'[[page]]\ntext = "x"\nmaze = "{example_for(problem)}"\nproblem = "{problem.name}"\n{task}'
    (tmp_path / "own.toml").write_text(f'version = 3\ntitle = "T"\n{page}')
    user = User()
    start_lesson(user.session, finish(find_lesson(str(tmp_path / "own.toml"))))
    facts = json.loads(run("solve", saved(run, problem, tmp_path), "--json")[1])
    answer = facts["nodes"] if isinstance(facts["answer"], bool | list) else facts["answer"]
    user.press(f"answer:{answer}", "finish_lesson")
    assert user.view.request.rows == [("Page 1. ?", "1 try")]


@every_problem
def test_it_fits_every_mode_of_the_window(ui, problem):
    ui.resize((1024, 600))
    language = LANGUAGES[list(PROBLEMS).index(problem.name) % 2]
    ui.click("view", "reduced_motion", "view", f"language:{language}", "problem", f"problem_{problem.name}")
    assert ui.maze == example(example_for(problem))
    for names in ["cell forward forward forward", "predict", "explore last", "tree", "compare", "code java"]:
        ui.click(*names.split())
        assert ui.text_faults() == [], names
        assert problem.picture == "board" or ui.in_the_diagram()[1] == [], names


@every_grid
def test_its_own_listing_gives_its_answer_and_is_never_blamed(run, tmp_path, problem, in_process):
    program, given, named = tmp_path / "own.py", tmp_path / "given.txt", ["--problem", problem.name]
    assert run("code", *named, "-o", program)[0] == 0
    maze = example(example_for(problem))
    maze = maze if problem.usual_input != "01" else mazeviz.Maze(maze.walls)
    given.write_text(usual_layout(problem.usual_input, problem).write(maze))
    printed = subprocess.run([sys.executable, program], input=given.read_bytes(), capture_output=True).stdout
    assert printed.split() == run("solve", given, *named, "--plain")[1].encode().split()
    assert run("check", *named, "--max-size", 6, "--timeout", 20, "--source", program)[0] == 0
    status, out, _ = run("watch", given, *named, "--json", "--timeout", 20, "--source", program)
    assert (status, json.loads(out)["ok"]) == (0, True)
