"""A text, sorted into the rows that hold a graph, the facts that it states, and remarks."""

import re
from collections import Counter
from functools import cached_property

from mazeviz.formats.graphs.found import name_in

HEAD = 2**16  # characters that are searched for a signature or a remark
_OUTER = 12  # lines at each end that may be headings
_COMMENT = re.compile(
    r"""(?s:/\*.*?\*/)|(?<![^\s;,])(?:#(?![ #.SG]*$)|//|```).*|^[ \t]*(?:%|\"\"\"|''').*""", re.MULTILINE
)
_DOCSTRING = re.compile(r"(\"\"\"|''').*?\1", re.DOTALL)
_PROGRAM = re.compile(
    r"^[ \t]*(?:(?:def|class|function|func|fn) \w+ ?[(:{<\n]|import \w|from \w+ import|public "
    r"|using namespace|(?:for|while|if)\b.*[:{)]$|print\w*\(|console\.log|(?:int|void) main)",
    re.MULTILINE,
)
_A_NODE = r"""(?:[ _]?(?:node|vertex|city|state))?["']?[ \t]*[=:][ \t]*([\w'"][\w'" .-]*?|\([\w, ]+\))"""
_A_COUNT = r"""["']?[ \t]*[=:][ \t]*(\d{1,9})"""
_FACTS = {
    "start": rf"(?:start(?:ing)?|source|src|origin|initial|起点){_A_NODE}",
    "goal": rf"(?:goal|target|destination|dest|dst|end|sink|终点){_A_NODE}",
    "nodes": rf"(?:(?:number of |num_?)?(?:nodes|vertices|courses)|[nv](?= *=)){_A_COUNT}",
    "edges": rf"(?:(?:number of |num_?)?edges|[me](?= *=)){_A_COUNT}",
}
_TWO_WAY = re.compile(
    r"""(?i)(?:un|non-?|not |bi-?)direct|two-way|无向|directed["']?\s*[=:]\s*(?:false|0|no)"""
)
_ONE_WAY = re.compile(r"(?i)directed|digraph|one-way|\bdag\b|有向")
_SEPARATORS = (",", "\t", "->", " - ")
_HEADING = re.compile(
    r"(?i)\b(?:(?:di)?graphs?|(?:un)?directed|edges?|vertices|nodes|input|sample|example|adjacency|matrix"
    r"|homework|exercise|test case|neighbou?rs)\b|图|边|输入|矩阵|^(?:[^\W\d]+ ){2,}[^\W\d]+$|[!?.]$"
)
_DATA = re.compile(r"(?i)[\[{]|\(.*,.*\)|^(?:nodes|vertices|edges?|V|E) ?\d* ?[:=] *\S")
_WORD = re.compile(r"[A-Za-z]{3,}|[^\W\d_A-Za-z]{2,}")
_PROMPT = re.compile(r"(?im)^input ?: *(?=\w+ ?=)")
_BULLET = re.compile(r"(?m)^[ \t]*(?:\d+[.)]|[*•]|-(?=.*[A-Za-z>])) +(?=\(?\w.*(?:[-–>→:,]|[^\W\d] ))")
_UNIT = re.compile(r"(?<=\d) ?(km|mi|min|kilomet[er]{2}|mile|minute|hour|公里|千米|分钟)s?\b")
_ROUTE = re.compile(
    r"(?i)\b(?:start(?:s|ing)? (?:at|from)|(?:path|route|way|distance) from) (?:node |vertex )?(?P<start>\w+)"
    r"(?: to (?:node |vertex )?(?P<goal>\w+))?"
)
_OUTPUT = re.compile(r"(?i)(?:sample |expected )?(?:output|answer|输出)\b[^>-]*")


class Lines:
    """A text's rows, its stated facts and its remarks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.remarks: list[str] = []
        self.stated: dict[str, str] = {}
        self.headings: list[int] = []  # their lines
        self.is_a_program = _PROGRAM.search(text, 0, HEAD) is not None
        self.code = _DOCSTRING.sub(self._set_aside, text) if self.is_a_program else text
        if any(mark in text for mark in "#/%`\"'"):
            self.code = _COMMENT.sub(self._set_aside, self.code)
        if not self.is_a_program:
            self.code = _without_decoration(self.code)
        self._all = [line.strip(" \t,;") for line in self.code.split("\n")]
        if not self.is_a_program:
            self._sort_out_remarks()
        self.rows = list(filter(None, self._all))
        words = "\n".join(self.remarks)[:HEAD]
        self.stated |= direction_in(words)
        if len(routes := list(_ROUTE.finditer(words))) == 1:  # it counts if it names nodes
            self.stated |= {f"likely_{end}": name for end, name in routes[0].groupdict().items() if name}

    def _set_aside(self, comment: re.Match[str]) -> str:
        self.remarks.append(comment[0])
        return "\n" * comment[0].count("\n")

    def _sort_out_remarks(self) -> None:
        """Take the remarks out of the rows.

        Facts and ruled lines may stand anywhere in a small file, and headings only at its ends.
        """
        lines, numbers = self._all, range(len(self._all))
        outer = numbers if len(self.code) < HEAD else sorted({*numbers[:_OUTER], *numbers[-_OUTER:]})
        filled = [at for at in outer if 0 < len(lines[at]) < HEAD]
        lines_with = Counter(word for at in filled for word in set(_WORD.findall(lines[at])))
        for at in filled:
            facts, rest = facts_in(lines[at])
            label, colon, _ = lines[at].partition(":")
            is_a_node = colon and lines_with[label] > 1  # as in `start: A` above `A: start`
            if re.fullmatch(r"[-=_*+|: ]{3,}|[ ,]*|#+", rest) and not is_a_node:
                self.stated, lines[at] = self.stated | facts, ""
        outputs = [at for at in filled[1:] if _OUTPUT.fullmatch(lines[at]) and at > len(lines) - _OUTER]
        if len(outputs) == 1 == sum(lines_with[word] for word in _WORD.findall(lines[outputs[0]])[:1]):
            for at in numbers[outputs[0] :]:  # a sample is often copied with its answer
                self._take_as_a_heading(at)
        for edge in (filled, filled[::-1]):
            for at in filter(lines.__getitem__, edge[:_OUTER]):
                if not self._is_a_heading(lines[at], lines_with):
                    break
                self._take_as_a_heading(at)

    def _take_as_a_heading(self, at: int) -> None:
        self.remarks.append(self._all[at])
        self.headings.append(at + 1)
        self._all[at] = ""

    def _is_a_heading(self, line: str, lines_with: Counter[str]) -> bool:
        """Tell whether a line is worded as a heading.

        Unless it is a whole sentence, its words must name no node.
        """
        words, middle = _WORD.findall(line), self._all[len(self._all) // 2]
        if line != middle and any(0 < line.count(mark) == middle.count(mark) for mark in _SEPARATORS):
            return False
        is_worded_so = _HEADING.search(line) or (line.endswith(":") and self.code.count(":") == 1)
        is_a_sentence = len(words) > 3 and re.match(r"(?:[^\W\d]+ ){4}", line) and lines_with[words[0]] == 1
        is_apart = all(lines_with[word] < 2 + bool(_HEADING.match(word)) for word in words)
        return bool(words and not _DATA.search(line) and (is_a_sentence or (is_worded_so and is_apart)))

    @cached_property
    def numbers(self) -> list[int]:
        """The line of each row."""
        return [number for number, line in enumerate(self._all, 1) if line]


def _without_decoration(text: str) -> str:
    """Return the text without a prompt, the bullets or numbers of a list, or a unit that all share."""
    head, rest = _PROMPT.sub("", text[:HEAD]), text[HEAD:]
    if not rest:
        numbers = [mark.strip(" \t.)") for mark in _BULLET.findall(head)]
        is_counted = numbers == [str(number) for number in range(1, len(numbers) + 1)]
        if len(numbers) > 1 and (is_counted or not any(map(str.isdigit, numbers))):
            head = _BULLET.sub("", head)
    units = _UNIT.findall(head)
    return _UNIT.sub("", head + rest) if len(units) > 1 == len(set(units)) else head + rest


def facts_in(text: str) -> tuple[dict[str, str], str]:
    """Return what a text states just once, such as `source = 0`, and the text that is left."""
    facts: dict[str, str] = {}
    for fact, written in _FACTS.items():
        pattern = re.compile(rf"""(?im)(?<![\w.])["']?{written}[ \t]*(?:[,;}}`]|$)""")
        values, text = set(pattern.findall(text)), pattern.sub("", text)
        if len(values) == 1:
            facts[fact] = name_in(values.pop())
    return facts, text


def direction_in(words: str) -> dict[str, str]:
    """Return what some words say of the edges' direction.

    Words that speak of both kinds of graph say nothing.
    """
    is_two_way, is_one_way = _TWO_WAY.search(words), _ONE_WAY.search(_TWO_WAY.sub("", words))
    return {} if bool(is_two_way) == bool(is_one_way) else {"directed": "yes" if is_one_way else "no"}
