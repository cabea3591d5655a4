"""Bring a drawing into the page: from a pasted text, from a link, or from storage."""

from functools import partial

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import placed
from mazeviz.formats.grids.unclear import UnclearSymbols
from mazeviz.formats.options import Options, checked_role
from mazeviz.formats.read import read
from mazeviz.formats.reading import Reading, SeveralReadings
from mazeviz.formats.write import NEWEST, Stored
from mazeviz.jobs import finish
from mazeviz.problems.problem import Problem
from mazeviz.session.action import Action, Notice
from mazeviz.session.session import Session
from mazeviz.web_page.limits import check_for_a_live_page
from mazeviz.words import Text, without_flags


def open_drawing(
    session: Session, drawing: Drawing, name: Text, problem: Problem | None = None, stored: Stored = Stored()
) -> None:
    check_for_a_live_page(drawing)
    session.open(finish(placed(drawing)), name, problem=problem, stored=stored)


def open_text(session: Session, text: str | bytes, options: Options, is_the_users: bool) -> None:
    """Read a text and open it, or ask how it is meant. The user's own drawing counts as unsaved."""

    def offer(name: str, label: Text, chosen: Options) -> Action:
        return Action(f"read_as:{name}", partial(open_text, session, text, chosen, is_the_users), text=label)

    try:
        reading = finish(read(text, options))
    except SeveralReadings as question:
        readings = question.readings.items()
        offers = [offer(name, each.summary, options._replace(read_as=name)) for name, each in readings]
        session.notice = Notice([Text("preview.which")], offers, stays=True)
    except UnclearSymbols as doubt:
        pairs = [flag.split("=", 1) for flag in doubt.flags[1::2]]
        roles = tuple((checked_role(role), symbol) for role, symbol in pairs)
        guess = [Text("web.role", symbol=symbol, role=Text(f"preview.role.{role}")) for role, symbol in roles]
        offers = [offer("guess", Text("web.open_as_guessed", roles=guess), options._replace(roles=roles))]
        lines = [Text("web.unclear", symbols=doubt.text.values["symbols"])]
        session.notice = Notice(lines, offers if doubt.text.key.endswith("_but") else (), stays=True)
    else:
        open_drawing(session, reading.drawing, Text("files.pasted"), options.problem, reading.stored)
        _describe(session, reading)
        if is_the_users:
            session.own.editor.document.saved = None


def _describe(session: Session, reading: Reading) -> None:
    if reading.form not in NEWEST:
        notes = [*reading.notes, *session.own.problem.notes_on(reading.drawing)]
        session.notice = Notice([Text("files.read_as", summary=reading.summary), *map(without_flags, notes)])
