"""The listing at one step, and the line of it that has just run."""

from mazeviz.replay.edits import shows_an_edit
from mazeviz.replay.step import Step
from mazeviz.scene.listing import kind_shown, listings
from mazeviz.scene.parts import Code
from mazeviz.scene.sentence import has_flooded
from mazeviz.words import say


def code_at(step: Step, wanted: str) -> Code:
    """A listing is not the code that runs, so where the two part ways, no line is said to have run."""
    algorithm = step.search.algorithm
    kind = kind_shown(algorithm, wanted)
    functions = listings(algorithm, kind)
    is_edited = shows_an_edit(step)
    tag = None if is_edited else _running_tag(step)
    shown = next((function for function in functions if tag in function.tags), functions[0])
    return Code(
        lines=shown.lines,
        running=shown.tags.get(tag or ""),
        faulty=shown.tags.get("bug"),
        faulty_label=say("code.bug"),
        warning=say("code.edited") if is_edited else "",
        main_lines=functions[0].lines,
        is_prose=kind == "pseudocode",
    )


def _running_tag(step: Step) -> str:
    match step.stage:
        case "try":
            return "add" if step.tries[-1].verdict == "added" else "test"
        case "expanded":
            return "add" if step.joined else "test"
        case "goal":
            return "empty" if has_flooded(step) else "goal"
        case "result":
            return "empty" if step.search.trace.moves is None else "found"
    return step.stage
