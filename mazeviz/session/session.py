"""The Session holds every rule of what a user can do. A front end sends it commands, and draws its Views.

session = Session()
session.do("cell")                       # step by cell
session.do("forward")
session.do("search:0", "search_dfs")     # an item of a menu
session.do("press", (2, 3))              # begin a stroke on that cell
session.do("release")
session.update()
print(session.view().sentence)
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from math import inf
from typing import Literal

from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.examples import example
from mazeviz.problems.catalogue import USUAL_PROBLEM, example_for
from mazeviz.problems.setup import Setup
from mazeviz.scene.listing import listings_of
from mazeviz.scene.parts import Scene, Sentence, Spot, Timeline
from mazeviz.scene.timeline import timeline_at
from mazeviz.scene.tints import update_tints
from mazeviz.session import rows
from mazeviz.session.action import Action, Notice
from mazeviz.session.commands.choosing import SetupMenus
from mazeviz.session.commands.course import lesson_actions, lesson_gestures, turn_to
from mazeviz.session.commands.drawing import DrawingCommands
from mazeviz.session.commands.forms import FormCommands
from mazeviz.session.commands.lecture import LectureCommands
from mazeviz.session.commands.time import time_actions, time_gestures
from mazeviz.session.editor.editor import Editor
from mazeviz.session.modes.by_hand import ByHand
from mazeviz.session.modes.compare import Compare
from mazeviz.session.modes.mode import Explore, Mode
from mazeviz.session.modes.predict import Predict
from mazeviz.session.sides import SceneMaker, side_of
from mazeviz.session.state import Host, SessionState
from mazeviz.session.view import Complaint, Control, Look, NoticeCard, View
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.words import Text, UserError


class Session(SessionState):
    """One user's work. It takes plain commands and gives a plain View, and knows nothing of pixels."""

    def __init__(self, own: Workspace | None = None, host: Host | None = None) -> None:
        name = example_for(USUAL_PROBLEM)
        own = own or Workspace(Editor(example(name), Text(f"example.{name}")), Setup())
        super().__init__(own, host or Host())
        self._drawing_commands, self._setup_menus = DrawingCommands(self), SetupMenus(self)
        self._form_commands = FormCommands(self)
        self._lectures = LectureCommands(self)
        self._lasting_actions = [*self._mode_actions(), *self._lectures.actions()]
        self._scene_makers = [SceneMaker(self, side) for side in range(2)]
        self._noticed: tuple[Notice | None, Drawing | None] = None, None  # a notice, and what it was about
        self._last_trouble: UserError | None = None
        gestures = [
            *time_gestures(self),
            *self._drawing_commands.gestures(),
            *self._form_commands.gestures(),
            *lesson_gestures(self),
            Action("answer_form", self.answer_form),
            Action("pick", lambda cell, state=0: self.mode.pick(Spot(cell, state))),
            Action("close_notice", partial(setattr, self, "notice", None)),
            Action("close_request", partial(setattr, self, "request", None)),
        ]
        self._gestures = {action.name: action for action in gestures}  # the commands that have no button

    def do(self, name: str, *arguments: object) -> None:
        """Carry out a command. One that is not on offer now does nothing."""
        self._drop_an_outdated_notice()
        self._take_the_news()
        if action := self._gestures.get(name) or self._actions().get(name):
            action.run(*arguments)
        self._leave_a_mode_that_is_over()
        self._keep_the_progress()

    def update(self, seconds: float = 0) -> None:
        """Let time pass, and bring the mode and the lesson up to date. Call this once a frame."""
        self._leave_a_mode_that_is_over()
        self._drop_an_outdated_notice()
        self._take_the_news()
        self.workspace.finish_if_quick()
        self.workspace.playback.tick(seconds)
        self.mode.update()
        if self.course:
            self.course.work.check()
            self._keep_the_progress()
        if refusal := self.workspace.refusal:
            self.workspace.refusal, self.request = None, Complaint(str(refusal))
        if (trouble := self.workspace.searches[0].space.trouble) and trouble is not self._last_trouble:
            self._last_trouble, self.request = trouble, Complaint(str(trouble))

    def search(self, deadline: float = inf) -> None:
        """Let the searches work until the clock reaches `deadline`."""
        if self.workspace.searching:
            self.workspace.work(deadline)
            for search in self.workspace.searches:
                update_tints(search)

    @property
    def is_busy(self) -> bool:
        """Whether the next View would differ even with no command."""
        return self.workspace.searching or self.mode.is_busy or self.workspace.playback.playing

    def view(self, looks: Sequence[Look] | None = None) -> View:
        """Describe what the user sees. There is a Scene for each Look, or by default for each search."""
        mode, workspace, course = self.mode, self.workspace, self.course
        sides = tuple(side_of(self, side) for side in range(mode.sides))
        looks = [Look(states=side.states or (0,)) for side in sides] if looks is None else looks
        scenes = tuple(self.scene(side, look) for side, look in enumerate(looks))
        problem, playback, stroke = workspace.problem, workspace.playback, workspace.editor.stroke
        rows.note_what_is_in_use(self, self._lectures.is_of_use())
        typed_settings = [button.name for button in self._form_commands.setting_buttons()]
        is_at_the_start = mode.name == "explore" and not course and playback.position == START
        sentence = mode.sentence(scenes) if scenes else Sentence("", "")
        is_first_screen = is_at_the_start and not workspace.shows_code
        if is_first_screen and scenes and workspace.searches[0].trace.added:
            sentence = Sentence(str(problem.question(workspace.searches[0].space)), "")
        return View(
            mode=mode.name,
            sides=sides,
            scenes=scenes,
            sentence=sentence,
            hint=str(problem.text("hint")) if is_at_the_start else "",
            offer="first_lesson" if is_first_screen else "",
            question=mode.question(),
            lesson=course.card(mode) if course else None,
            notice=self._notice_card(),
            request=self.request,
            controls={name: action.control() for name, action in self._actions().items()},
            tools=rows.tools_row(self),
            setup=rows.setup_row(self),
            modes=rows.modes_row(self),
            in_use=self.tools.in_use,
            tabs=rows.TABS[workspace.picture],
            above_the_board=rows.row_above_the_board(self, typed_settings),
            buttons=tuple(tuple(action.name for action in row) for row in mode.buttons()),
            timeline=self._timeline(),
            is_playing=playback.playing,
            speed=playback.speed,
            rate=round(playback.rate),
            clicking=self._clicking(),
            is_drawing=stroke is not None,
            edge_under_way=stroke.edge_under_way if stroke else None,
            has_code=mode.has_code,
            shows_code=self.shows_code,
            listings=listings_of(problem),
            may_be_grey=workspace.picture != "board" and not course,
            subject=(
                workspace.editor.document.key,
                f"{problem.name} {sides[0].shape if workspace.guest else ''}",
                self.shows_a_tree,
            ),
        )

    def scene(self, side: int, look: Look) -> Scene:
        return self._scene_makers[side].scene(look)

    def menu(self, name: str) -> list[Control | str | None]:
        """Return the items of a control's menu. A text is a heading, and None is a dividing line."""
        items = self._actions()[name].items
        return [
            item.control(name) if isinstance(item, Action) else str(item) if item else None
            for item in (items() if items else ())
        ]

    def _actions(self) -> dict[str, Action]:
        """Gather all that has a button now."""
        actions = [
            *self._lasting_actions,
            *self.host.actions,
            *time_actions(self),
            *self._drawing_commands.actions(),
            *self._setup_menus.actions(),
            *self._form_commands.setting_buttons(),
            *lesson_actions(self),
            *chain(*self.mode.buttons()),
            *(self.notice.actions if self.notice else ()),
        ]
        return {action.name: action for action in actions}

    def _mode_actions(self) -> Iterator[Action]:
        def action(kind: type[Mode]) -> Action:
            def is_in_it() -> bool:
                return self.mode.name == kind.name and not (self.course and self.course.page.task)

            def enter() -> None:
                """On a page with no task, the lesson stays open, so that a teacher can ask "what if?"."""
                course = self.course if self.course and not self.course.page.task else None
                self.enter(kind(self.workspace if course else self.own), course)

            return Action(kind.name, lambda: None if is_in_it() else enter(), checked=is_in_it)

        yield from map(action, (Explore, Compare, Predict))
        yield replace(
            action(ByHand), enabled=lambda: self.own.problem.picture == "states" and not self.course
        )

    def _timeline(self) -> Timeline:
        """Make the timeline. While something is asked, it shows nothing of the steps to come."""
        mode, course = self.mode, self.course
        is_secret = not mode.allows("time") or bool(course and course.open_question)
        timeline = timeline_at(self.workspace.searches, mode.step_number, is_secret)
        return replace(timeline, caption="") if course and course.concealed_measure else timeline

    def _clicking(self) -> Literal["draws", "picks", "pans"]:
        problem = self.workspace.problem
        if problem.tools and self.tools.in_hand(problem) == "pan":
            return "pans"
        if self.mode.name in ("predict", "by_hand"):
            return "picks"
        return "pans" if self.shows_a_tree else "draws"

    def _notice_card(self) -> NoticeCard | None:
        if self.notice is None:
            return None
        return NoticeCard(
            "\n".join(map(str, self.notice.lines)), tuple(action.name for action in self.notice.actions)
        )

    def _take_the_news(self) -> None:
        """Show what another tab or window has done in the open lesson."""
        has_news, self.host.storage.has_news = self.host.storage.has_news, False
        if has_news and self.course and self.progress and self.progress.catch_up(self.course):
            turn_to(self, self.course, self.course.number)

    def _keep_the_progress(self) -> None:
        if self.course and self.progress and not self.workspace.editor.stroke:
            self.progress.keep(self.course)

    def _leave_a_mode_that_is_over(self) -> None:
        if self.mode.is_over:
            notice = self.notice
            self.explore()
            self.notice = notice

    def _drop_an_outdated_notice(self) -> None:
        """Drop a notice once its drawing has changed, as after Undo."""
        notice, its_drawing = self._noticed
        drawing = self.workspace.editor.before_the_stroke
        if notice is self.notice and its_drawing is not drawing:
            self.move_on()
        self._noticed = self.notice, drawing
