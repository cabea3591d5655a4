"""Progress in page storage 1. There, a lesson was named by a hash of its words, drawings and rules."""

from mazeviz.formats.write import as_first_stored
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.tasks import Prediction, Reasoning
from mazeviz.session.records.storage import Data, digest

PREFIX = "1.lesson."
BUILT_IN_IDENTITIES = {
    "graph": "706d67a2352fe2e7",
    "islands": "5309ae10a996e1ee",
    "mud": "f14345b358d32ec9",
    "path": "56fd8e3c4c651c28",
    "queue": "8de9b5d5d7258303",
    "spread": "77a8f4b784d6235c",
    "stack": "273a757f543a5742",
    "state": "71a46606e0babea3",
    "visited": "c1cb60627b457886",
    "wave": "7e31c28618e74fac",
    "why": "0fc982b6da91c490",
}


def identity_of(lesson: Lesson) -> str:
    facts: list[object] = [lesson.title.texts]
    for page in lesson.pages:
        setups = (search.setup for search in page.searches)
        rules = [
            (s.algorithm.name, s.problem.name, s.order, s.moves, s.settings["breaks"], s.flood)
            for s in setups
        ]
        options = (
            [option.text.texts for option in page.task.options] if isinstance(page.task, Reasoning) else []
        )
        steps = page.task.steps if isinstance(page.task, Prediction) else None
        drawing = as_first_stored(page.maze)
        facts.append([page.text.texts, page.ask.texts, options, drawing, rules, page.mode, page.step, steps])
    return digest(*facts)


def carry_over(stored: Data, course: Course) -> None:
    """Give a lesson the answers that were stored for it. Wrong ones were stored by their places."""
    for work, old in zip(course.works, stored["works"], strict=False):
        choices = [given for given, _ in work.choices()]
        for at, given in enumerate(choices):
            if at in old["wrong"] and not work.is_right(given):
                work.answer(given)
        if old["isAnswered"]:
            work.done = True
        if old["score"] and work.quiz:
            work.quiz.restore(old["score"])
            work.check()
