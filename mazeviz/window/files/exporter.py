"""The Export menu. Each writer is imported only when it is chosen, so that the window opens sooner."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from mazeviz.background import in_background
from mazeviz.disk import is_the_same_file
from mazeviz.drawings.puzzle import Puzzle
from mazeviz.jobs import Job, without_its_result
from mazeviz.session.action import Action, Item
from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.session.session import Session
from mazeviz.style.theme import theme_for
from mazeviz.window.dialogs.forms import worksheets_dialog
from mazeviz.window.files.saver import Saver
from mazeviz.window.preferences import Preferences
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError


class Exporter:
    """The commands of the Export menu."""

    def __init__(self, session: Session, popups: Popups, preferences: Preferences, saver: Saver) -> None:
        self._session, self._popups = session, popups
        self._preferences, self._saver = preferences, saver

    def choices(self) -> list[Item]:
        is_the_users_python = self._session.workspace.problem.drawn_as is Puzzle
        can_be_live = self._session.mode.shows_our_searches and not is_the_users_python
        pages = [
            Action("export_page", partial(self._page, is_live=False)),
            Action("export_live", partial(self._page, is_live=True), lambda: can_be_live),
        ]
        if (course := self._session.course) and self._session.progress:  # a lecture has no file yet
            name = course.lesson.name
            pages.append(Action("export_lesson", partial(self._lessons, Path(name).stem, [name])))
        pages.append(Action("export_lessons", partial(self._lessons, "lessons", BUILT_IN)))
        pictures = [
            Action(f"export_{kind}{part}", partial(self._picture, kind, bool(part)))
            for kind in ("png", "gif")
            for part in ("", "_board")
        ]
        on_paper = [
            Action(name, partial(self._worksheets, is_like_this), lambda: can_be_live)
            for name, is_like_this in (("export_sheets", False), ("export_sheets_alike", True))
        ]
        return [
            Text("menu.to_send"),
            *pages,
            Text("menu.for_slides"),
            *pictures,
            Text("menu.to_print"),
            *on_paper,
        ]

    def _worksheets(self, is_like_this: bool) -> None:
        from mazeviz.exports.worksheet import write_worksheets

        workspace = self._session.workspace
        write = partial(self._write, ".pdf", "worksheets", write_worksheets)
        first = workspace.drawing if is_like_this else None
        self._popups.show(worksheets_dialog(partial(write, first, workspace.setups[0])))

    def _as_in_textbooks(self) -> bool:
        return self._preferences.textbook and self._session.view(looks=()).may_be_grey

    def _lessons(self, stem: str, names: Sequence[str]) -> None:
        from mazeviz.web_page.live_page import write_lessons_page

        self._write(".html", stem, write_lessons_page, names)

    def _page(self, is_live: bool) -> None:
        from mazeviz.web_page.light_page import write_light_page
        from mazeviz.web_page.live_page import write_live_page
        from mazeviz.web_page.recording import Exhibit

        workspace = self._session.workspace
        name = workspace.editor.document.name
        title = Path(name).stem if isinstance(name, str) else name
        exhibit = Exhibit(
            workspace.searches,
            title,
            as_tree=self._session.tools.shows_tree,
            listing=self._preferences.listing,
            as_in_textbooks=self._as_in_textbooks(),
        )
        self._write(".html", "", write_live_page if is_live else write_light_page, exhibit)

    def _picture(self, kind: str, board_only: bool) -> None:
        from mazeviz.exports.pictures import Slide, write_gif, write_png

        workspace, preferences = self._session.workspace, self._preferences
        theme, tools = theme_for(preferences.dark, self._as_in_textbooks()), self._session.tools
        slide = Slide(
            workspace.searches, board_only, theme, preferences.listing, tools.shows_tree, tools.other_edges
        )
        if kind == "gif":
            self._write(".gif", "", write_gif, slide)
        else:
            self._write(".png", "", write_png, slide, workspace.playback.wanted)

    def _write(self, suffix: str, stem: str, writer: Callable[..., Job[object]], *subject: object) -> None:
        document = self._session.workspace.editor.document

        def write_to(path: Path) -> None:
            if document.source and is_the_same_file(path, document.source):
                self._popups.complain(UserError("write.is_the_input", path=str(path)))
                return
            # A child process could not import the user's own functions.
            is_the_users_python = self._session.workspace.problem.drawn_as is Puzzle
            job = (
                writer(*subject, path)
                if is_the_users_python
                else in_background(without_its_result, writer, *subject, path)
            )
            self._popups.run(Text("files.exporting"), job, lambda _: self._saver.say_saved(path))

        self._saver.ask_where(document, suffix, write_to, stem)
