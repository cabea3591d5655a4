"""What is stored of a student's work on one task, and the name that it is stored under."""

from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.formats.write import as_first_stored, write
from mazeviz.jobs import finish
from mazeviz.session.lessons.lesson import Page
from mazeviz.session.lessons.tasks import Amount, Build, Option, Reasoning
from mazeviz.session.lessons.wording import Wording
from mazeviz.session.lessons.work import PageWork
from mazeviz.session.records.storage import Data, digest, likeness


def meaning_of(page: Page) -> str:
    """Name a task by all that decides its answer, and by none of its words."""
    task = page.task
    facts = () if task is None or isinstance(task, Reasoning) else task[:3]
    rules = [(search.algorithm.name, search.setup.as_stored) for search in page.searches]
    return digest(type(task).__name__, facts, as_first_stored(page.maze), rules, page.step)


def words_of(page: Page) -> str:
    options = page.task.options if isinstance(page.task, Reasoning) else ()
    return " ".join([_in_full(page.ask), *sorted(_in_full(option.text) for option in options)])


def _in_full(wording: Wording) -> str:
    return " ".join(wording.texts.values())


def _stored(given: Amount | Option) -> Amount | str:
    return _in_full(given.text) if isinstance(given, Option) else given


def record_of(page: Page, work: PageWork) -> Data:
    if work.quiz:
        return {"score": work.quiz.score}
    if isinstance(page.task, Build):
        drawing = work.workspace.editor.before_the_stroke
        return {
            "drawing": None if drawing == page.maze else write(drawing),
            "tries": work.drawings_tried,
            "was_met": work.was_met,
            "saw_solution": work.saw_solution,
        }
    right = [given for given, _ in work.choices() if work.done and work.is_right(given)]
    return {"wrong": list(map(_stored, work.wrong_answers)), "right": list(map(_stored, right))}


def restore(page: Page, work: PageWork, record: Data) -> None:
    """Give a task that has not been begun the work that was stored for it."""
    if work.quiz:
        work.quiz.restore(record["score"])
        work.check()
    elif isinstance(page.task, Build):
        _restore_a_drawing(page, work, record)
    else:
        _answer_again(page, work, record)


def _restore_a_drawing(page: Page, work: PageWork, record: Data) -> None:
    work.drawings_tried = record["tries"]
    work.was_met, work.saw_solution = record["was_met"], record["saw_solution"]
    if record["drawing"]:
        reading = finish(read(record["drawing"], Options(problem=page.searches[0].problem)))
        work.workspace.editor.change(reading.drawing)
        work.drawings_seen.add(hash(reading.drawing))


def _answer_again(page: Page, work: PageWork, record: Data) -> None:
    """Give the stored answers again. If one would now be judged differently, the task begins afresh."""

    def today(answer: Amount | str) -> Amount | Option:
        if not isinstance(answer, str):
            return answer
        assert isinstance(page.task, Reasoning)
        return max(page.task.options, key=lambda option: likeness(answer, _in_full(option.text)))

    wrong, right = (list(map(today, record[kind])) for kind in ("wrong", "right"))
    if all(map(work.is_right, right)) and not any(map(work.is_right, wrong)):
        for given in wrong + right:
            work.answer(given)
