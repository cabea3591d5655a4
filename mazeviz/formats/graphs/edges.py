"""Edges: `A B`, `A,B,5`, `(A, B)`, `A - B: 5`, `A -> B -> C`, or several of those to a line."""

import csv
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from mazeviz.formats.graphs.counts import Body
from mazeviz.formats.graphs.found import NUMBER, Found, is_a_number, name_in, separator_in
from mazeviz.formats.reading import Fit
from mazeviz.words import Text

NAME = re.compile(
    r"""[\w'"](?:[\w'". &/+-]|\([\w ,.-]*\)|\[[\w ,]*\])*+|\([\w ,.'-]*\)|\[[\w ,]*\]|"[^"]+\""""
)
_JOINT = re.compile(
    r"\s*(<?-+[(\[ ]?[\d.]+[)\] ]?(?:-+>|--+|(?<=[)\]])-)|<[-=]+>?|[-=]+>|[↔→←–—]|--+|(?<=\s)-(?=\s))\s*"
)
_HYPHEN = re.compile(rf"(?<=\w)-(?=\w+(?:-\w+)*(?:[\s,:(]+{NUMBER}\)?)?$)")
_WEIGHT = re.compile(
    rf"(?i)(.+?)\s*(?:[:=(\[]|,(?![^(]*\))|[(\[, ](?:weight|cost|w) ?[=:]?)\s*({NUMBER})[)\]]?"
)
_LABEL = re.compile(r"(?i)^(?:edges?|E) ?\d* ?[:=] *")
_NODES = re.compile(r"(?i)(?:nodes|vertices|V) ?[:=] *(.*)")
_LONGEST_ROW = 10_000
_SAMPLE = 1000  # rows that stand for all


class Chain(NamedTuple):
    """One edge, or several in a row. A lone name is a node with no edge."""

    row: int
    names: list[str]
    joints: list[str]
    weight: str | None


def found_in(body: Body) -> Iterator[Found]:
    if body.stated:
        if fit := _fit_of_the_counts(body):
            yield _counted(body, fit)
        return
    yield body.found("edges").filled(_read, body)
    if _JOINT.search(body.rows[0], 0, _LONGEST_ROW):
        yield body.found("edges", "weighted-edges").filled(_read, body)
    if len(body.rows) > 2 and _may_be_a_heading(body.rows[0], body.rows[1:_SAMPLE]):
        found = body.found("edges", "edges-under-heading")
        found.notes.append(Text("note.title", line=body.lines.numbers[0]))
        yield found.filled(_read, body._replace(rows=body.rows[1:], first=1))


def _counted(body: Body, fit: Fit) -> Found:
    """Read edges below a count. The counts give the fit, unless the rows are hardly edges at all."""
    found = body.found("judge").filled(_read, body)
    if found.fit >= Fit.POSSIBLE or (found.fit and not found.fault):
        found.fit = fit
    found.nodes += body.stated.get("names", "").split()
    if "edges" not in body.stated:
        _settle_a_lone_count(found)
    return found


def _settle_a_lone_count(found: Found) -> None:
    """Decide what a single count means. It counts the nodes if it agrees with them, and else the edges."""
    count, names = int(found.stated["nodes"]), set(found.ends)
    greatest = max(map(float, names)) if names and all(map(str.isdecimal, names)) else len(names)
    if count == len(found.weights) and greatest not in (count, count - 1):
        del found.stated["nodes"]


def _fit_of_the_counts(body: Body) -> Fit:
    """Return how well a first line fits `n m`. It must count the edges and bound their nodes."""
    nodes, rows = int(body.stated["nodes"]), body.rows
    if "edges" not in body.stated:
        is_clear = rows and ("goal" not in body.stated or len(rows[0].split()) > 2)
        return Fit.PLAIN if is_clear else Fit.NONE
    count = int(body.stated["edges"])
    edges = rows[nodes:] if len(rows) == nodes + count else rows  # a line for each node may come first
    names = [name for row in edges[: min(count, _SAMPLE)] for name in re.findall(r"\w{1,18}", row)[:2]]
    beyond = sum(name.isdecimal() and int(name) > nodes for name in names)
    if count == len(rows):
        is_sure = 2 * beyond < max(1, len(names))
    else:  # a wrong count, which must be reported
        is_sure = not beyond and count > 1 and nodes > 2 and "start" not in body.stated
    return Fit.CONFIRMED if is_sure else Fit.NONE


def _may_be_a_heading(row: str, others: list[str]) -> bool:
    """Tell whether a row may be a heading.

    It has a word that is never met again, and either has no other, or is wordier than all the rest.
    """
    words, names = re.findall(r"\w+", row), re.findall(r"\w+", " ".join(others))
    has_a_new_word = any(word not in names and len(word) > 2 and not word.isdigit() for word in words)
    are_terse = all(len(name) <= 2 or name.isdigit() for name in names)
    is_apart = set(words).isdisjoint(names) and len(set(names)) < len(names)
    is_joined_alike = _JOINT.search(row) and _JOINT.search(others[0])
    return has_a_new_word and (are_terse or is_apart) and not is_joined_alike


def _read(found: Found, body: Body) -> None:
    if not body.rows:
        found.fit = Fit.STRAINED
        return
    if body.rows[0].endswith("}"):
        body = body._replace(rows=_with_plain_weights(body.rows))
    if _read_at_once(found, body.rows):
        return
    chains, lone = _chains_and_lone_names(found, body)
    has_joints = bool(chains and chains[0].joints[0])
    if has_joints or len(chains) > max(1, len(lone)):
        found.fit = Fit.PLAIN
    elif not chains:
        found.fit = Fit.NONE
    if has_joints:
        found.fit_beside_a_maze = Fit.SIGNED
        chains = _with_bare_weights(found, chains)
    elif odd := [chain for chain in chains if bool(chain.weight) != bool(chains[0].weight)]:
        raise body.fault("graph.some_weights", odd[0].row)
    found.add_mixed(edge for chain in chains for edge in _edges(chain))
    joined = set(found.ends)
    for at, (name,), *_ in lone:  # a list of the nodes may come first
        if name.isdigit() or (name in joined and at > chains[0].row):
            raise body.fault("graph.lone_name", at)
        found.nodes.append(name)
        if name not in joined:
            found.notes.append(Text("note.lone_node", line=body.line_of(at)))


def _chains_and_lone_names(found: Found, body: Body) -> tuple[list[Chain], list[Chain]]:
    """Sort the rows into edges and lone nodes. Either every edge has a joint such as `->`, or none has."""
    chains, lone, found.fit = list[Chain](), list[Chain](), Fit.STRAINED
    for at, row in enumerate(body.rows):
        if nodes := _NODES.fullmatch(row):
            found.nodes += map(name_in, re.split(" *, *" if "," in row else " +", nodes[1]))
            continue
        for piece in _pieces(_LABEL.sub("", row)):
            chain = _chain(at, piece)
            if not chain or (chain.joints and chains and bool(chain.joints[0]) != bool(chains[0].joints[0])):
                raise body.fault("graph.not_an_edge", at)
            (chains if chain.joints else lone).append(chain)
            found.fit = Fit.POSSIBLE if len(chains) > 1 else Fit.STRAINED
    return chains, lone


def _read_at_once(found: Found, rows: list[str]) -> bool:
    """Read all the rows quickly, if each is two plain names with an arrow between them or a weight after."""
    text, is_one_way = "\n".join([*rows, ""]), "->" in rows[0]
    mark = "->" if is_one_way else ","
    gap = rf" *+{mark} *+" if mark in rows[0] else r"[ \t]++"
    weight = gap + NUMBER if not is_one_way and len(rows[0].replace(",", " ").split()) == 3 else ""
    if not re.fullmatch(rf"(?:\w++{gap}\w++{weight}\n)++", text):
        return False
    found.ends, found.weights = text.replace(mark, " ").split(), [1] * len(rows)
    if weight:
        found.weights = list(map(float, found.ends[2::3]))
        del found.ends[2::3]
    if is_one_way:
        found.stated["directed"], found.fit_beside_a_maze = "yes", Fit.SIGNED
    # A row alone may be anything.
    found.fit = Fit.PLAIN if len(rows) > 1 or is_one_way else Fit.POSSIBLE if weight else Fit.STRAINED
    return True


def _with_plain_weights(rows: list[str]) -> list[str]:
    """Turn networkx's `{}` and `{'weight': 5}` into plain weights."""
    text = "\n".join([*rows, ""])
    text = text.replace(" {}\n", " 1\n" if "weight" in text else "\n")
    return re.sub(r" \{'weight': ([^,}]*)\}", r" \1", text).splitlines()


def _pieces(row: str) -> list[str]:
    """Return the edges of a line such as `A-B, B-C` or `(A, B), (B, C)`."""
    pieces = (
        [piece.strip() for piece in re.split(r"[,;](?![^(]*\))|(?<=\))\s+(?=\()", row[:_LONGEST_ROW])]
        if row
        else []
    )
    are_edges = all(_JOINT.search(piece) or _HYPHEN.search(piece) or piece[:1] == "(" for piece in pieces)
    return pieces if are_edges and len(row) < _LONGEST_ROW else [row]


def _chain(row: int, text: str) -> Chain | None:
    if len(text) > _LONGEST_ROW:
        return None
    text = _HYPHEN.sub(" - ", text) if re.match(r"\w+-\w", text) and not _JOINT.search(text) else text
    if _JOINT.search(text):
        weighed = _WEIGHT.fullmatch(text)
        parts = _JOINT.split(weighed[1] if weighed else text)
        names, joints, weight = parts[::2], parts[1::2], weighed[2] if weighed else None
    else:
        text = text[1:-1] if re.fullmatch(r"[(\[{|][^(\[{]*[)\]}|]", text) else text
        (cells,) = csv.reader([text.strip()], delimiter=separator_in(text), skipinitialspace=True)
        names = [f'"{cell}"' if "," in cell else cell.strip() for cell in cells if cell.strip()]
        weight = names.pop() if len(names) == 3 and is_a_number(names[2]) else None
        joints = [""] * (len(names) > 1)
    is_sound = len(names) == len(joints) + 1 and all(map(NAME.fullmatch, names))
    return Chain(row, list(map(name_in, names)), joints, weight) if is_sound else None


def _with_bare_weights(found: Found, chains: list[Chain]) -> list[Chain]:
    """Take the weights off the ends of names.

    In `A - B 5` the number is a weight, and in `Hall - Room 1` a part of a name. Other names may tell.
    """
    firsts = {chain.names[0] for chain in chains}
    lasts = [chain.names[-1].rpartition(" ") for chain in chains]
    all_end_in_numbers = all(base and is_a_number(number) for base, _, number in lasts)
    may_be_weights = all_end_in_numbers and not re.search(r" \d", "|".join(firsts))
    if found.name != "edges" and may_be_weights:
        return [
            chain._replace(names=[*chain.names[:-1], base], weight=number)
            for chain, (base, _, number) in zip(chains, lasts, strict=True)
        ]
    are_weights = may_be_weights and any(base in firsts or len(base) < 3 for base, _, _ in lasts)
    if are_weights or found.name == "weighted-edges":
        found.fit = Fit.NONE
    return chains


def _edges(chain: Chain) -> Iterator[tuple[str, str, float, bool]]:
    for (name, near), joint in zip(pairwise(chain.names), chain.joints, strict=True):
        inside = re.search(r"\d*\.?\d+", joint)
        points_back, points_on = joint.startswith(("<", "←")), joint.endswith((">", "→"))
        name, near = (near, name) if points_back and not points_on else (name, near)
        yield name, near, float(inside[0] if inside else chain.weight or 1), points_back != points_on
