"""What the window says of a followed program at one step, and which line of its source it points at."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeviz.checker.follow.replay import Replay, compact
from mazeviz.checker.follow.watched import Watched
from mazeviz.scene.parts import Sentence
from mazeviz.search.space import NOBODY
from mazeviz.trace.step import Step
from mazeviz.words import Text, say, shortened, without_flags

_LONGEST_ITEM, _MOST_ITEMS = 44, 4


class Remark(NamedTuple):
    """What is said of a program at one step, and the line that it is about."""

    title: Text
    why: Text | str
    line: int | None = None
    tag: str = ""  # on that line, if something is wrong there

    @property
    def sentence(self) -> Sentence:
        return Sentence(str(self.title), str(self.why))


def remark_at(step: Step, run: Watched, replay: Replay) -> Remark:
    trace = step.search.trace
    if step.stage == "result":
        return _at_the_end(run, replay)
    if len(step.traced):
        return Remark(Text("program.path.title"), Text("program.path.why", moves=trace.moves))
    waiting = Text("program.waiting", count=step.queue_length)
    entries = range(trace.added_before(step.number), step.added)
    if step.current is None and not (entries and step.part and run.knows_adds):
        return Remark(Text("program.begins"), "")
    if step.current is None or (step.stage == "try" and run.knows_adds):
        entries = entries[-1:] if step.current else entries
        line = replay.added[entries[-1]][1]
        is_a_start = step.current and trace.adds[entries[-1]].parent == NOBODY
        return Remark(
            _by(line, "adds", _texts(replay, entries)),
            Text("program.new_start") if is_a_start else waiting,
            line,
        )

    text, line = replay.taken[step.number - 1]
    children = [
        entry for entry in entries if trace.adds[entry].parent == step.current.node and run.knows_adds
    ]
    place = step.search.space.position(step.current.node)
    name = step.search.space.place_name(place) if replay.view != "tree" else text
    where = "" if name == text else Text(f"program.on_a_{replay.view}", place=name)
    values = {"where": where, "dist": step.current.distance, "items": _texts(replay, children)}
    why = "expanded" if children else "adds_none" if step.part and run.knows_adds else "taken"
    adder = _who(replay.added[children[-1]][1]) if children else ""
    return Remark(
        _by(line, "takes", shortened(text, _LONGEST_ITEM)), Text(f"program.{why}", who=adder, **values), line
    )


def _texts(replay: Replay, entries: Sequence[int]) -> list[str]:
    longest = _LONGEST_ITEM if len(entries) == 1 else _LONGEST_ITEM // 2
    texts = [replay.added[entry][0] for entry in entries[:_MOST_ITEMS]]
    shown = [shortened(text if len(text) <= longest else compact(text), longest) for text in texts]
    return shown + ["…"] * (len(entries) > _MOST_ITEMS)


def _who(line: int | None) -> Text:
    return Text("program.line", line=line) if line else Text("search.followed.name")


def _by(line: int | None, verb: str, items: object) -> Text:
    return Text(f"program.{verb}", who=_who(line), items=items)


def _at_the_end(run: Watched, replay: Replay) -> Remark:
    if replay.fault:  # its cause may lie earlier
        return Remark(
            replay.fault.title, replay.fault.explanation, replay.fault.line, say("program.seen_here")
        )
    if replay is not run.replays[-1]:
        return Remark(Text("program.search_ends.title"), Text("program.search_ends.why"))
    if run.outcome.trouble:
        return of_trouble(run)
    return Remark(run.title, run.observations[0] if run.observations and not run.is_judged else run.result)


def of_trouble(run: Watched) -> Remark:
    line, message = run.crash
    if line and run.outcome.failure_to_read:
        return Remark(
            Text("program.cannot_read.title"), Text("program.cannot_read.why", error=message[:60]), line
        )
    if line:
        return Remark(Text("program.crashed_at", line=line), message, line, say("program.error"))
    why = next(iter(run.observations), None) or run.outcome.trouble
    return Remark(Text("program.did_not_end"), without_flags(why) if why else "")
