"""Take out of a Scene what would give a question's answer away. What it can be worked out from stays."""

from dataclasses import replace

from mazeviz.scene.parts import Queue, Scene, Sentence
from mazeviz.scene.wording import phrase
from mazeviz.session.lessons.tasks import OF_THE_QUEUE, SECOND
from mazeviz.trace.step import Step
from mazeviz.words import say


def concealed(scene: Scene, step: Step, measure: str) -> Scene:
    measure = measure.removeprefix(SECOND)
    scene = scene._replace(counters=tuple(figure._replace(amount="?") for figure in scene.counters))
    if measure in OF_THE_QUEUE or step.number >= step.search.trace.taken:
        lines = scene.code and tuple(line._replace(value=None) for line in scene.code.lines)
        scene = scene._replace(
            sentence=Sentence(say("lesson.concealed"), ""),
            code=scene.code._replace(lines=lines) if scene.code and lines else None,
        )
    if measure in ("waiting", "longest_queue"):
        return scene._replace(queue=replace(scene.queue, heading=str(phrase(step, "heading"))))
    return scene._replace(queue=_without_figures(scene.queue)) if measure in OF_THE_QUEUE else scene


def _without_figures(queue: Queue) -> Queue:
    chips = tuple(chip._replace(figures="", terse_figures="") for chip in queue.chips)
    return replace(queue, chips=chips, sides=tuple(map(_without_figures, queue.sides)))
