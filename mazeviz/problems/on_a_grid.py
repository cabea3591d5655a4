"""What all the problems on a maze's grid have in common."""

from random import Random

from mazeviz.drawings.editing.maze_stroke import MazeStroke, Paint
from mazeviz.drawings.editing.stroke import Pointer, Stroke
from mazeviz.drawings.exercises import small_maze
from mazeviz.drawings.maze import Maze, MazeError
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.problem import Difficulty, Problem, Rules
from mazeviz.search.outlines import Outline
from mazeviz.words import Text

_MOST_ROWS, _MOST_COLS = 8, 10  # on paper
_SAVED_MOVES = {"8": 2, "8-strict": 1, "knight": 3}  # of every seven straight ones


class GridProblem(Problem):
    """A problem whose nodes are the cells of a maze. `check` and `watch` take any of these."""

    grid: type[GridSpace] = GridSpace
    has_directions = True
    picture = "board"
    searches = "bfs dfs dijkstra astar greedy"
    tools: tuple[str, ...] = ("wall", "erase")
    shares: tuple[str, ...] = ("drawn",)
    noun = "cell"

    # These are for judging a student's program.
    counts_moves = True  # so a judge may count the path's cells instead
    is_plain = False  # it has one start, a goal, and nothing but walls in the way
    usual_input = "marked"  # the layout that `mazeviz code` reads
    likely_inputs: tuple[str, ...] = ("12", "01", "packed", "packed_ones", "marked")
    wall_shares = (0.1, 0.25, 0.35)  # of the random mazes that test it well

    # These are for a new exercise.
    exercise_shape, exercise_walls, exercise_letters = (5, 6), 0.27, ""
    difficulty = Difficulty(7, 18)

    def space(self, maze: Maze, rules: Rules) -> GridSpace:
        return self.grid(maze if self.has_mud else maze.without_mud(), rules)

    def outline(self, usual: Outline) -> Outline:
        """Leave out the parents. Only the shortest path keeps them and traces back."""
        return usual.without("parent")

    def exercise(self, random: Random, like: Maze | None, has_weights: bool) -> Maze:
        return small_maze(random, like, self.exercise_shape, self.exercise_walls, self.exercise_letters)

    def usual_difficulty(self, rules: Rules) -> Difficulty:
        saved = _SAVED_MOVES.get(rules.moves, 0) * self.difficulty.answer // 7 if self.counts_moves else 0
        return self.difficulty._replace(answer=self.difficulty.answer - saved)

    def check_for_paper(self, maze: Maze) -> None:
        if maze.rows > _MOST_ROWS or maze.cols > _MOST_COLS:
            raise MazeError(
                "sheet.too_large", rows=maze.rows, cols=maze.cols, most_rows=_MOST_ROWS, most_cols=_MOST_COLS
            )

    def uses_all_of(self, maze: Maze) -> bool:
        return set(maze.marks.values()) <= set(self.marks)

    def notes_on(self, maze: Maze) -> list[Text]:
        notes = []
        if letters := sorted(set(maze.marks.values()) - set(self.marks)):
            notes.append(Text("note.marks_left_out", problem=self.title, letters=letters))
        if maze.mud.any() and not self.has_mud:
            notes.append(Text("note.mud_left_out", problem=self.title))
        return notes

    def stroke(self, maze: Maze, rules: Rules, tool: str, letter: str, pointer: Pointer) -> Stroke:
        letters = {"start": "S", "goal": "G", "key": letter, "door": letter.upper()}
        paint = Paint(tool == "wall", tool == "mud", letters.get(tool, ""))
        return MazeStroke(maze, pointer.at, paint, self.grid.pins_of(maze, rules))
