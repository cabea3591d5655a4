"""What a release has stored opens whole, and a file holds the problem and its rules."""

import pytest

from mazeviz import Graph, Maze, load, parse
from mazeviz.formats.write import write
from mazeviz.jobs import finish
from mazeviz.session.lessons.loading import find_lesson
from mazeviz.session.records.first_storage import identity_of
from tests.oracle import ROOT

FIXTURES = ROOT / "tests/fixtures"
# Exported pages have stored their progress under these.
RELEASED = {
    "lesson1.toml": "de1f63ad1acc65dc",
    "lesson2.toml": "b222eb8a3d292524",
    "lesson2_graph.toml": "5f136dda63e27c05",  # it is laid out when it is read
}


def test_maze_3_and_graph_2_open_with_their_rules(run):
    assert load(FIXTURES / "version3.maze") == Maze([[0, 1, 1, 0, 0]], (0, 0), (0, 4), [[0, 0, 0, 1, 0]])
    assert run("solve", FIXTURES / "version3.maze")[1] == "The step count is: 4\n"
    assert run("solve", FIXTURES / "version3.maze", "--breaks", 1)[1] != "The step count is: 4\n"
    neighbours = {"Room 1": {"C": 0.5, "B": 2.5}, "C": {"C": 1, "B": 1.25}}
    assert load(FIXTURES / "version2.graph") == Graph(neighbours, "Room 1", "B", True, {"B": (10, 20)})
    assert run("solve", FIXTURES / "version2.graph", "--plain")[1] == "1.75\n"


@pytest.mark.parametrize("name", ["version3.maze", "version2.graph"])
def test_a_file_is_written_as_it_was_read(run, tmp_path, name):
    assert run("export", FIXTURES / name, "-o", tmp_path / name)[0] == 0
    assert (tmp_path / name).read_text() == (FIXTURES / name).read_text()


def test_a_setting_that_is_not_known_is_named(run):
    text = (FIXTURES / "version3.maze").read_text().replace("breaks 2", "jumps 2")
    assert "'jumps 2'" in run("solve", stdin=text)[2]


@pytest.mark.parametrize("command", ["export", "worksheet"])
@pytest.mark.parametrize("by_a_link", [False, True])
def test_no_command_replaces_its_input(run, tmp_path, command, by_a_link):
    (file := tmp_path / "maze.html").write_text("S.G")
    output = tmp_path / "link.html" if by_a_link else file
    if by_a_link:
        output.hardlink_to(file)
    status, _, err = run(command, file, "-o", output)
    assert (status, file.read_text(), "is the input" in err) == (2, "S.G", True)


@pytest.mark.parametrize(
    ("version", "islands", "order", "start"),
    [("version = 3", 2, "ACB", (0, 0)), ("version = 2", 1, "ABC", (0, 1)), ("", 1, "ABC", (0, 1))],
)
def test_a_lesson_keeps_the_drawings_that_its_version_gave(tmp_path, version, islands, order, start):
    text = (FIXTURES / "lesson3.toml").read_text().replace("version = 3", version)
    (file := tmp_path / "own.toml").write_text(text)
    land, graph, corner = (page.searches[0].finish() for page in finish(find_lesson(str(file))).pages)
    taken = "".join(map(graph.space.label, graph.trace.takes.nodes(slice(3))))
    assert (land.answer, taken, corner.maze.start) == (islands, order, start)


@pytest.mark.parametrize(("version", "directed", "edges"), [(2, False, 2), (3, True, 3)])
def test_an_older_lesson_gains_no_loop_and_no_direction(tmp_path, version, directed, edges):
    page = 'text = "t"\nproblem = "graph"\nmaze = "# a directed graph\\nA B\\nB B\\nB C"'
    (file := tmp_path / "own.toml").write_text(f'version = {version}\ntitle = "T"\n[[page]]\n{page}')
    graph = finish(find_lesson(str(file))).pages[0].maze
    assert (graph.directed, graph.edge_count) == (directed, edges)


@pytest.mark.parametrize("name", RELEASED)
def test_a_new_export_of_a_lesson_finds_the_stored_progress(name):
    lesson = finish(find_lesson(str(FIXTURES / name)))
    assert identity_of(lesson) == RELEASED[name]


@pytest.mark.parametrize("names", [(10, 9, 2), ((0, 1), (0, 0), (1, 1)), (1.5, "b", 3)])
def test_a_graph_that_a_program_made_opens_again_once_it_is_saved(names):
    first, second, third = names
    saved = parse(write(Graph({first: {second: 2}, second: [third]}, start=first, goal=third)))
    assert (saved.start, saved.goal) == (str(first), str(third))
    assert saved.edges == [(str(first), str(second), 2), (str(second), str(third), 1)]
