"""What the window says of a followed program at one step, and which line of its source it points at."""

from typing import NamedTuple

from mazeviz.checker.follow.watched import Watched
from mazeviz.checker.running.building import SourceFile
from mazeviz.checker.running.program import Outcome
from mazeviz.scene.parts import Sentence
from mazeviz.trace.step import Step
from mazeviz.words import Text, say


class Remark(NamedTuple):
    """What is said of a program at one step, and the line that it is about."""

    title: Text
    why: Text | str
    line: int | None = None
    tag: str = ""  # on that line, if something is wrong there

    @property
    def sentence(self) -> Sentence:
        return Sentence(str(self.title), str(self.why))


def remark_at(step: Step, run: Watched, source: SourceFile) -> Remark:
    space, trace = step.search.space, step.search.trace
    if step.stage == "result":
        return _at_the_end(run, source)
    if len(step.traced):
        return Remark(Text("program.path.title"), Text("program.path.why", moves=trace.moves))
    waiting = Text("program.waiting", count=step.queue_length)
    added = [space.label(tried.neighbour.node) for tried in step.tries]
    add_line = run.add_lines[step.added - 1] if step.added else None
    if step.current is None:
        starts = [space.label(node) for node in step.waiting_nodes[:6]] + ["…"] * (step.added > 6)
        return Remark(_by(add_line, "adds", starts) if starts else Text("program.begins"), waiting, add_line)

    take_line, cell = run.take_lines[step.number - 1], space.label(step.current.node)
    if not (added and run.knows_adds):
        adds_none = step.part and run.knows_adds
        why = "adds_none" if adds_none else "taken"
        if trace.is_skipped(step.number):
            why = "skipped"
        return Remark(
            _by(take_line, "takes", cell), Text(f"program.{why}", dist=step.current.distance), take_line
        )
    if step.stage == "try":
        return Remark(_by(add_line, "adds", added[-1]), waiting, add_line)
    why_more = Text("program.expanded", dist=step.current.distance, line=add_line, cells=added[:8])
    return Remark(_by(take_line, "takes", cell), why_more, take_line)


def _by(line: int | None, verb: str, cells: object) -> Text:
    return Text(
        f"program.{verb}",
        who=Text("program.line", line=line) if line else Text("search.yours.name"),
        cells=cells,
    )


def _at_the_end(run: Watched, source: SourceFile) -> Remark:
    if run.fault:
        return Remark(
            run.fault.title, run.fault.reason, run.fault.line, say("program.seen_here")
        )  # its cause may lie earlier
    if run.outcome.trouble:
        return of_trouble(run.outcome, source)
    return Remark(Text("watch.sound", count=len(run.take_lines)), run.result)


def of_trouble(outcome: Outcome, source: SourceFile) -> Remark:
    line, message = source.error_in(outcome.errors) if outcome.ending == "crash" else (None, "")
    if line and outcome.failure_to_read:
        return Remark(
            Text("program.cannot_read.title"), Text("program.cannot_read.why", error=message[:60]), line
        )
    if line:
        return Remark(Text("program.crashed_at", line=line), message[:300], line, say("program.error"))
    return Remark(Text("program.did_not_end"), outcome.trouble or "")
