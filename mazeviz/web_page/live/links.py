"""What follows the # in a page's address: a drawing with its rules, and a step. No part of it is run."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlencode

from mazeviz.formats.write import Stored, write
from mazeviz.problems.catalogue import every_search
from mazeviz.session.session import Session
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.trace.step import WHOLE, Position
from mazeviz.words import UserError

_LONGEST_TEXT = 2**20  # bytes, once it is unpacked

LinkParts = Mapping[str, str]  # by name


def packed_drawing(workspace: Workspace) -> str:
    """Return the drawing and its rules as a mazeviz file, in a short form that a link can hold."""
    text = write(workspace.drawing, stored=Stored(settings=workspace.setups[0].as_stored))
    return urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def unpacked_drawing(packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(urlsafe_b64decode(packed + "=="), _LONGEST_TEXT)
    except (ValueError, zlib.error):
        text = b""
    if not unpacker.eof:
        raise UserError("web.broken_link")
    return text


def link_to(session: Session, with_the_step: bool) -> str:
    workspace = session.workspace
    first, second = workspace.setups
    parts: dict[str, object] = {"drawing": packed_drawing(workspace)}
    if first.algorithm.exposed_by:  # a file never names a broken search
        parts["search"] = first.algorithm.name
    if workspace.shown > 1:
        parts |= {"second": second.algorithm.name, "second_order": second.order}
    if session.tools.shows_tree:
        parts["tree"] = 1
    if with_the_step:
        position = workspace.playback.position._asdict()
        parts |= {name: number for name, number in position.items() if number != WHOLE}
    return urlencode(parts)


def choose_searches(session: Session, link: LinkParts) -> None:
    """Choose the searches and the picture that a link names, for the drawing that it has opened."""
    workspace, searches = session.own, every_search()
    if link.get("search") in searches:
        workspace.choose(0, algorithm=searches[link["search"]])
    if link.get("second") in searches:
        first = workspace.setups[0]
        order = link.get("second_order", first.order)
        workspace.setups[1] = replace(first, algorithm=searches[link["second"]], order=order)
    session.do("compare" if link.get("second") in searches else "explore")
    session.tools.shows_tree = "tree" in link


def position_in(link: LinkParts) -> Position:
    numbers = {
        name: int(link[name]) for name in Position._fields if re.fullmatch("[0-9]{1,9}", link.get(name, ""))
    }
    return Position(**numbers) if "step" in numbers else START
