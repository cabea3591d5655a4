"""The shortest path in a graph."""

from mazeviz.problems.on_a_graph import GraphProblem
from mazeviz.problems.problem import Difficulty, Findings
from mazeviz.search.space import Space
from mazeviz.words import Text


class GraphPath(GraphProblem):
    """What are the fewest edges from the start to the goal? With no goal, the search floods."""

    name, rank = "graph", 70
    examples = ("network", "roads", "textbook")
    searches = "bfs dfs dijkstra bidirectional takes_back"
    more_tools = ("rename", "weigh", "start", "goal")
    difficulty = Difficulty(4, 8)
    usual_sample = ("5 5\n1 2\n2 3\n3 4\n5 2\n1 3\n", "2\n")  # as `mazeviz code` reads it

    def question(self, space: Space) -> Text:
        return self.text("question" if space.seeks_a_goal else "question_with_no_goal")

    def answer(self, found: Findings) -> float | None:
        return found.cost if found.algorithm.weighs else found.moves

    def answer_in_words(self, found: Findings) -> str:
        if found.space.seeks_a_goal:
            return super().answer_in_words(found)
        return "The order is: " + " ".join(found.order)


PROBLEM = GraphPath()
