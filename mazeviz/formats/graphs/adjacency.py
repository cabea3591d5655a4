"""A line for each node, with its neighbours: `A: B C`, `A -> B(3), C(5)`, or just `1 2 3`."""

import re
from collections.abc import Iterator

from mazeviz.formats.graphs.counts import Body
from mazeviz.formats.graphs.edges import NAME
from mazeviz.formats.graphs.found import NUMBER, Found, is_a_number, name_in, weight_in
from mazeviz.formats.reading import Fit

_ARROW = r"\s*(?:[-=]+>|→)\s*"
_HEAD = re.compile(rf"(?i)(?:adjacency list of )?(.{{1,80}}?)(?:\s*[:=|](?!>)|{_ARROW}|\s[-–]+\s|$)\s*(.*)")
_PREFIX = re.compile(r"(?i)(?:vertex|node) +")
_WEIGHED = re.compile(rf"\(([^(),]+), ?({NUMBER})\)|([^,;]+?) ?(?:[:=] ?({NUMBER})|\(({NUMBER})\))")
_NO_LIST = re.compile(r"<-|\w-\w+ ?:|^[\w ]+ \w+$|^\d+$|^[Ee]dges ?:|, \w+ ?= ?\[")
_PIECE = re.compile(r"(?:\([^)]*\)|[^,;])+")
_WORD = re.compile(r"""(?:\([^)]*\)|"[^"]*"|: | (?=\([\d.]+\))|\S)+""")
_LONGEST_HEAD = 1000
_NOBODY = {"", "-", "none", "null", "nil", "∅", "-1", "and"}


def found_in(body: Body) -> Iterator[Found]:
    if body.rows and ("start" not in body.stated or body.stated["nodes"] == str(len(body.rows))):
        is_marked = any(re.search(r"[:=|>→–]| - ", row) for row in body.rows[:3])
        yield body.found("adjacency").filled(_marked if is_marked else _bare, body)


def _marked(found: Found, body: Body) -> None:
    lists = []
    for at, row in enumerate(body.rows):
        head = _HEAD.fullmatch(row)
        if not (head and NAME.fullmatch(head[1])) or _NO_LIST.search(row, 0, _LONGEST_HEAD):
            raise body.fault("graph.not_a_list", at)
        lists.append((name_in(head[1]), head[2]))
        found.fit = Fit.LIKELY if ":" in row else found.fit
    if not any(_PREFIX.match(rest) for _, rest in lists):
        lists = [(_PREFIX.sub("", name), rest) for name, rest in lists]
    found.nodes = [name for name, _ in lists]
    heads = set(found.nodes)
    has_numbers = any(map(is_a_number, heads))
    has_spaces = any(" " in name for name in heads)
    has_commas = has_spaces or any("," in rest and "," in _WEIGHED.sub("", rest) for _, rest in lists)
    for at, (name, rest) in enumerate(lists):
        if not has_spaces and heads.issuperset(nears := rest.replace(",", " ").split()):
            found.add_all(name, nears)
            continue
        entries = list(_entries(rest, heads, has_commas))
        has_weights = any(weight is not None for _, weight in entries)
        for near, weight in entries:
            is_a_stray = (is_a_number(near) and not has_numbers) or (has_weights and weight is None)
            if not NAME.fullmatch(near) or (is_a_stray and near not in heads):
                raise body.fault("graph.not_a_list", at)
            found.add(name, name_in(near), 1 if weight is None else weight)
    found.fit = _fit(found, body.rows[0], [rest for _, rest in lists])


def _fit(found: Found, first_row: str, lists: list[str]) -> Fit:
    """Return how well the lines fit an adjacency list.

    With an arrow for the colon, the lines may also be edges or chains.
    """
    if re.match(r"[^>→]*:", first_row) and " - " not in first_row.partition(":")[0]:
        return Fit.PLAIN
    heads = set(found.nodes)
    if len(heads) == len(lists) < len(found.weights) and found.is_mutual:
        return Fit.CONFIRMED
    are_chains = any(re.search(rf"{_ARROW}|\s[-–]+\s", rest) for rest in lists)
    if "=" in first_row and heads.isdisjoint(found.ends[1::2]):  # assignments, such as `V = {a, b}`
        return Fit.NONE
    is_whole = len(heads) == len(lists) and (heads.issuperset(found.ends) or not are_chains)
    has_several = len(found.weights) > sum(map(bool, lists))
    if is_whole and has_several:
        return Fit.PLAIN
    return Fit.NONE if are_chains else Fit.LIKELY


def _entries(rest: str, heads: set[str], has_commas: bool) -> Iterator[tuple[str, float | None]]:
    """Give each neighbour in a line, with its weight.

    Between commas a name may have spaces, unless its words are names themselves.
    """
    for piece in map(str.strip, _PIECE.findall(re.sub(_ARROW, ", ", rest.strip("[]{} ")))):
        piece = piece.removeprefix("and ")
        base, _, number = piece.rpartition(" ")
        if has_commas and base in heads and is_a_number(number) and heads.isdisjoint((piece, number)):
            piece = f"{base}:{number}"
        is_one_name = name_in(piece) in heads or (has_commas and heads.isdisjoint(piece.split()))
        for word in [piece] if is_one_name else _WORD.findall(piece):
            if name_in(word) not in heads and (weighed := _WEIGHED.fullmatch(word)):
                near, weight = filter(None, weighed.groups())
                yield near.strip(), float(weight)
            elif word.lower() not in _NOBODY or word in heads:
                yield word, None


def _bare(found: Found, body: Body) -> None:
    """Read lines such as `1 2 3`.

    With no mark for a list, every node must have one line. A count of its neighbours may come first.
    """
    has_pairs = re.fullmatch(rf"\w+(?:[\s;]+\w+,{NUMBER})+", body.rows[0])  # such as `1 2,5 3,1`
    gap, lists = re.compile(r"[\s;]+" if has_pairs else r"[\s,;]+"), dict[str, list[str]]()
    for words in map(gap.split, body.rows):
        if lists.setdefault(words[0], words) is not words:
            return
    found.nodes, table = list(lists), list(lists.values())
    if all(len(words) == 2 and words[1].isalpha() and lists.keys() >= set(words[1]) for words in table):
        table = [[name, *nears] for name, nears in table]  # letters may be run together, as in `a bc`
    if max(map(len, table)) < (2 if has_pairs else 3):
        return
    is_counted = all(words[1:2] == [str(len(words) - 2)] for words in table)
    for name, *words in table:
        if words and words[-1].startswith("-") and words[-1][1:].isdigit():  # it ends the list
            words.pop()
        if has_pairs:
            for near, _, weight in (word.partition(",") for word in words):
                found.add(name, near, weight_in(weight or 1))
        else:
            found.add_all(name, words[1:] if is_counted else words)
    has_no_repeats = len(found.pairs) == len(found.weights) and len(table) > 2
    if has_no_repeats and set(found.nodes).issuperset(found.ends) and all(map(NAME.fullmatch, found.nodes)):
        is_ragged = len(set(map(len, table))) > 1
        is_sure = has_pairs or (is_ragged and (is_counted or found.is_mutual))
        found.fit = Fit.CONFIRMED if is_sure else Fit.PLAIN
        found.fit_beside_a_maze = Fit.CONFIRMED if is_ragged else Fit.LIKELY
