"""Find the lists and dicts in a text, as Python, JSON, C or a textbook writes them. Nothing is ever run."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

UNKNOWN = object()  # stands for an expression that only running the program could work out
_STRING = r""""(?:[^"\\\n]|\\.)*+"|(?<!\w)'[^'\n]*+'"""
_FURTHER_ROWS = r"(?:, ?\[[\d., ]*+\])++"  # passed over at once, for speed
_BRACKET = re.compile(rf"{_STRING}|{_FURTHER_ROWS}|[\[\]{{}}()]")
_BEFORE_A_VALUE = re.compile(
    r"(?:(?:^|[=:(,\n]|\breturn)\s*|\bnew [\w<>]+(?:\[\d*\])+\s*(?=\{)|vec!)[\[{(]\Z"
)
_LABEL = re.compile(r"""(\w+)["']?(?:\[[^\]]*\]|\s)*(?::[\w\[\], ]+)?(?::?=|:|\.\w+\()[^=;,\n]*\s*\Z""")
_TYPE = re.compile(r"\bnew [\w<>]+(?:\[\d*\])+|\bnew |<>|\bvec!")
_CONSTANT = re.compile(r"(?i)true|false|null|nil|\w*(?:inf|max)\w*")
_CONTAINERS = re.compile(r"(?:frozen)?set|list|tuple|array|dict|float|ArrayList|Set")
_ALL_SQUARE = str.maketrans("(){}", "[][]")
_ROWS = re.compile(r"asList|of|listOf|make_pair|Edge|Pair")


class Written(NamedTuple):
    """A literal, with the name that it is given."""

    begin: int
    end: int
    label: str
    value: Any


def literals_in(code: str, has_variables: bool) -> Iterator[Written]:
    """Give the outermost literals. Without variables, a bare word is a name, as in `{(a, b), (b, c)}`."""
    ends, opened, done = {}, [], 0
    for token in _BRACKET.finditer(code):
        if token[0] in "[{(":
            opened.append(token.start())
        elif token[0] in ")}]" and opened:
            ends[opened.pop()] = token.end()
    for begin in sorted(ends):
        before, text = code[max(0, begin - 120) : begin], code[begin : ends[begin]] if begin >= done else ""
        is_cut_off = opened and opened[0] < begin and not has_variables
        is_a_block = ";" in text and ";" in re.sub(_STRING, "", text)  # of statements
        if text and not is_a_block and not is_cut_off and _BEFORE_A_VALUE.search(before + text[0]):
            label, done = _LABEL.search(before), ends[begin]
            yield Written(begin, done, label[1] if label else "", value_of(text, has_variables))


def value_of(text: str, has_variables: bool) -> Any:
    """Return a literal as lists, dicts, strings and numbers. A set becomes a list, in the order written."""
    with suppress(ValueError, RecursionError):  # JSON is far quicker
        return json.loads(text if re.search("[:'\"]", text) else text.translate(_ALL_SQUARE))
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        return _value(ast.parse(f"({_TYPE.sub('', text)})", mode="eval").body, has_variables)
    return UNKNOWN


def _value(node: ast.expr | None, has_variables: bool) -> Any:
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int() | float() as number)):
            return -number
        case ast.Name(word) | ast.Attribute(attr=word) if not has_variables or _CONSTANT.fullmatch(word):
            return word
        case ast.List(items) | ast.Set(items) | ast.Tuple(items):
            return [_value(item, has_variables) for item in items]
        case ast.Dict(keys, values):
            names = (tuple(key) if isinstance(key := _value(each, False), list) else key for each in keys)
            return dict(zip(names, (_value(value, has_variables) for value in values), strict=True))
        case ast.Call(ast.Name(word) | ast.Attribute(attr=word), items) if _CONTAINERS.fullmatch(word):
            return _value(items[0], has_variables) if items else []
        case ast.Call(ast.Name(word) | ast.Attribute(attr=word), items) if _ROWS.fullmatch(word):
            return [_value(item, has_variables) for item in items]
    return UNKNOWN
