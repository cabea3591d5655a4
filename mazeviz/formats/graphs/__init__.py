"""The formats of a graph, one to a file. Each says how well a text fits it, and what it found there."""

import re
from collections.abc import Iterator
from dataclasses import replace

from mazeviz.formats.graphs import (
    adjacency,
    dimacs,
    dot,
    edges,
    exchange,
    matrix,
    mermaid,
    program,
    table,
)
from mazeviz.formats.graphs.counts import bodies
from mazeviz.formats.graphs.found import Found
from mazeviz.formats.graphs.lines import HEAD, Lines
from mazeviz.formats.options import Options
from mazeviz.formats.reading import Attempt, Fit, fitting_best

_MANY_LINES = 5000
_NEEDS = re.compile("(?i)prereq|depend|requires|先修|依赖")


def graph_attempts(text: str, options: Options) -> list[Attempt]:
    """Return the readings as a graph that fit a text best, each with its fit against a maze."""
    lines, attempts = Lines(text), list[Attempt]()
    may_point_back = options.asked.directed and "->" not in text and _NEEDS.search(text[:HEAD])
    for found in _found_in(lines):
        ways = _either_way_round(found) if may_point_back and found.fit else [found]
        if wanted := [way for way in ways if way.fit and options.read_as in (None, way.name)]:
            attempts += [way.attempt(options) for way in wanted]
            # No long file fits two formats by chance.
            is_long = len(lines.rows) > _MANY_LINES and attempts[-1].is_sound
            if found.fit >= (Fit.PLAIN if is_long else Fit.SIGNED):
                break
    best = fitting_best(attempts)
    readings = [attempt for attempt in best if attempt.is_sound] or best[:1]
    ceiling = max((attempt.ceiling for attempt in readings), default=Fit.NONE)
    return [attempt._replace(fit=min(attempt.fit, ceiling)) for attempt in readings]


def _either_way_round(found: Found) -> list[Found]:
    """Give both meanings of a pair such as [course, prerequisite]. Judges write it in either order."""
    turned = list(found.ends)
    turned[::2], turned[1::2] = found.ends[1::2], found.ends[::2]
    return [
        replace(found, name=f"{found.name}-first-before-second", notes=list(found.notes)),
        replace(found, name=f"{found.name}-second-before-first", ends=turned),
    ]


def _found_in(lines: Lines) -> Iterator[Found]:
    if not lines.is_a_program:
        for signed in (exchange, dot, mermaid, dimacs, table):
            yield from signed.found_in(lines)
        for body in bodies(lines):
            for plain in (matrix, edges, adjacency):
                yield from plain.found_in(body)
    yield from program.found_in(lines)
