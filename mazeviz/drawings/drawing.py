"""The things that a search can run on."""

from mazeviz.drawings.graph import Graph
from mazeviz.drawings.maze import Maze
from mazeviz.drawings.puzzle import Puzzle, PuzzleSettings

Drawing = Maze | Graph | PuzzleSettings | Puzzle
