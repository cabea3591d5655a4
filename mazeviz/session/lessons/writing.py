"""Write a lesson as TOML."""

import json
import re
from collections.abc import Mapping
from typing import Any

_NOT_LITERAL = re.compile(r"'''|[\x00-\x09\x0b-\x1f\x7f]")


def as_toml(lesson: Mapping[str, Any]) -> str:
    top = {key: value for key, value in lesson.items() if key != "page"}
    return "\n[[page]]\n".join(map(_table, [top, *lesson["page"]]))


def _table(values: Mapping[str, Any]) -> str:
    return "".join(f"{key} = {_value(value)}\n" for key, value in values.items())


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_value(str(key))} = {_value(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    if isinstance(value, str) and value.endswith("\n") and not _NOT_LITERAL.search(value):
        return f"'''\n{value}'''"  # a drawing can then be read in the file
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
