"""The Session as the player uses it. live.js sends commands, and gets back how the View has changed."""

import json
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from time import perf_counter
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlencode

from mazeviz.formats.options import Options
from mazeviz.problems.catalogue import USUAL_PROBLEM, example_for, problem_called
from mazeviz.problems.setup import Setup
from mazeviz.session.action import Action, Notice
from mazeviz.session.commands.choosing import example_items
from mazeviz.session.commands.course import open_lesson
from mazeviz.session.records import first_storage
from mazeviz.session.records.storage import Data, digest
from mazeviz.session.session import Session
from mazeviz.session.state import Host
from mazeviz.session.view import Complaint, Sharing, Typed, Weighing
from mazeviz.trace.playback import START
from mazeviz.web_page.live.drawings import KeptDrawings
from mazeviz.web_page.live.forms import PageForms
from mazeviz.web_page.live.links import LinkParts, choose_searches, link_to, position_in
from mazeviz.web_page.live.opener import open_text
from mazeviz.web_page.patches import as_json, patch
from mazeviz.web_page.plain import plain_view
from mazeviz.words import Text, UserError, set_count_from, set_language, without_flags

if TYPE_CHECKING:
    from mazeviz.web_page.live.programs import PagePrograms

_SEARCHING = 0.025  # seconds, in one answer
_PROGRAM = "2.program"  # in storage


class PageHost(Host):
    """A Host with the lessons of one page."""

    def __init__(self, first_identities: dict[str, str]) -> None:
        """Each lesson's name or file comes with the name that page storage 1 had for it."""
        super().__init__()
        self.lessons, self._first_identities = list(first_identities), first_identities

    def first_progress(self, lesson: str) -> Data | None:
        progress: Data | None = self.storage.get(first_storage.PREFIX + self._first_identities[lesson])
        return progress


class Server:
    """One tab's Session, with its storage, its address, and the commands that only the page has."""

    def __init__(self, settings: str) -> None:
        self._settings = given = json.loads(settings)
        set_count_from(given["count_from"])
        self._host = PageHost(given["lessons"])
        self._storage = self._host.storage
        self.session = Session(host=self._host)
        self.session.own.playback.unit = "cell"
        self._forms = PageForms(self.session)
        self._drawings = KeptDrawings(self.session, self._storage, digest(given["link"]))
        self._programs: PagePrograms | None = None
        self._host.actions = self._actions()
        self._shown: Data | None = None
        self._address, self._addressed = "", object()

    def answer(self, request: str) -> str:
        asked, session = json.loads(request), self.session
        set_language(asked["language"])
        self._storage.take_changes(asked["stored"])
        for command in asked["commands"]:
            self._do(*_as_tuples(command))
        self._work(asked["seconds"])
        if isinstance(session.request, Weighing):
            self._forms.ask_for_a_weight(session.request)
        if not session.workspace.editor.stroke:
            self._keep()
        view, menu = plain_view(session, asked["listing"]), asked["menu"]
        view |= {
            "menu": {"name": menu, "items": tuple(session.menu(menu))}
            if view["controls"].get(menu)
            else None,
            "address": self._address,
            "run": self._programs and self._programs.wanted_run,
            "is_busy": session.is_busy,
        }
        changes, self._shown = patch(self._shown, view), view
        return as_json({"patch": changes, "writes": self._storage.give_writes()})

    def _do(self, name: str, *arguments: object) -> None:
        try:
            self.session.do(name, *arguments)
        except UserError as error:
            self.session.request = Complaint(str(without_flags(error.text)))

    def _work(self, seconds: float) -> None:
        session, deadline = self.session, perf_counter() + _SEARCHING
        session.update(seconds)
        if session.workspace.searching:
            session.search(deadline)
            session.update()
        while session.mode.is_busy and not self._is_waiting and perf_counter() < deadline:
            session.update()

    @property
    def _is_waiting(self) -> bool:
        return bool(self._programs and self._programs.wanted_run)

    def _keep(self) -> None:
        """Store what has changed, and make the address lead back to it."""
        session, own = self.session, self.session.own
        subject = session.course, own.drawing, *own.setups, own.shown, session.tools.shows_tree
        if subject != self._addressed:
            self._drawings.keep()
            link = self._link(with_the_step=False)
            self._addressed, self._address = subject, "" if link == self._settings["link"] else link

    def _link(self, with_the_step: bool) -> str:
        course = self.session.course
        if course and self.session.progress:
            return urlencode({"lesson": Path(course.lesson.name).stem})
        return link_to(self.session, with_the_step)

    def _actions(self) -> list[Action]:
        session = self.session

        def share() -> None:
            session.request = Sharing(self._link(with_the_step=True))

        def take_result(number: int, result: Data) -> None:
            if self._programs:
                self._programs.take_result(number, result)

        def is_in_my_program() -> bool:
            return not session.mode.shows_our_searches

        return [
            *self._forms.actions(),
            Action("examples", items=partial(example_items, session)),
            self._drawings.menu(),
            Action("share", share),
            Action("my_program", self._ask_for_a_program, checked=is_in_my_program),
            # The player sends these by itself.
            Action("begin", self._begin, text=""),
            Action("follow_link", self._follow, text=""),
            Action("take_result", take_result, text=""),
        ]

    def _begin(self, address: str, shows_code: bool = False) -> None:
        """Open the page's own search, then what the user last drew here, then what the address names."""
        link, names = dict(parse_qsl(address)), self._host.lessons
        self.session.own.show_code(shows_code)
        self._open(self._own_link)
        self.session.own.editor.past.clear()
        if self._drawings.open_the_latest():
            back = Action("pages_own", partial(self._open, self._own_link))
            self.session.notice = Notice([Text("web.your_drawing")], [back])
        if self._settings["opens_on_lessons"] and len(names) == 1 and not link.keys() & {"maze", "drawing"}:
            link["lesson"] = Path(names[0]).stem
        self._follow(urlencode(link))

    @property
    def _own_link(self) -> LinkParts:
        return dict(parse_qsl(self._settings["link"]))

    def _follow(self, address: str) -> None:
        link, session = dict(parse_qsl(address)), self.session
        if "lesson" in link:
            names = [name for name in self._host.lessons if Path(name).stem == link["lesson"]]
            if not names:
                raise UserError("web.no_such_lesson", name=link["lesson"][:60])
            open_lesson(session, names[0])
            if "step" in link and session.mode.allows("time"):
                session.workspace.playback.jump(position_in(link))
        elif link.keys() & {"maze", "drawing"}:
            self._open(link)
        elif "problem" in link:
            session.do("explore")
            session.open_example(example_for(problem_called(link["problem"]) or USUAL_PROBLEM))
            session.own.playback.jump(position_in(link))
        elif "step" in link:
            self._open({**self._own_link, **link})

    def _open(self, link: LinkParts) -> None:
        session = self.session
        session.explore()
        if "maze" in link:
            session.own.set_problem(USUAL_PROBLEM)  # a link opens the same thing, whatever was open before
            session.own.setups[0] = Setup()
            options = Options(problem=problem_called(link.get("problem")))
            open_text(session, link["maze"], options, is_the_users=False)
        else:
            self._drawings.open(link["drawing"])
        choose_searches(session, link)
        session.own.playback.jump(position := position_in(link))
        if position != START and not (session.notice and session.notice.stays):
            session.notice = None  # it would cover the step's sentence

    def _ask_for_a_program(self) -> None:
        texts = self._storage.get(_PROGRAM) or {"source": "", "input": ""}
        self.session.ask(Text("command.my_program"), Text("web.program_body"), texts, self._run_program)

    def _run_program(self, typed: Typed) -> None:
        from mazeviz.web_page.live.programs import PagePrograms  # the checker is slow to import

        self._storage.put(_PROGRAM, dict(typed))
        edit = Action("edit_program", self._ask_for_a_program)
        self._programs = self._programs or PagePrograms(self.session, Path(mkdtemp()), edit)
        self._programs.show(typed["source"], typed["input"])


def _as_tuples(value: Any) -> Any:
    """Return a command from JSON, which has made a list of each cell."""
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
