"""What a Session remembers, and the few changes that several of its commands share."""

from collections.abc import Callable, Sequence

from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.examples import example
from mazeviz.formats.write import Stored
from mazeviz.jobs import Job, finish
from mazeviz.problems.catalogue import EXAMPLES, problem_to_keep
from mazeviz.problems.problem import Problem
from mazeviz.session.action import Action, Notice
from mazeviz.session.editor.document import OwnFile
from mazeviz.session.lessons.course import Course
from mazeviz.session.lessons.lesson import Lesson
from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.session.modes.mode import Explore, Mode
from mazeviz.session.records.progress import LessonProgress
from mazeviz.session.records.storage import Data, Storage
from mazeviz.session.tools import Tools
from mazeviz.session.view import Field, Form, Request, Typed
from mazeviz.session.workspace import Workspace
from mazeviz.trace.playback import START
from mazeviz.words import Text, UserError, say, without_flags


class Host:
    """What a front end does for the Session. This plain one has no disk, and finishes each job at once."""

    def __init__(self) -> None:
        self.lessons: Sequence[str] = BUILT_IN  # those in the menu, by name or file
        self.actions: Sequence[Action] = ()  # commands of its own, which the View then offers too
        self.storage = Storage()  # the front end carries its changes to and from a lasting place

    def first_progress(self, lesson: str) -> Data | None:
        """Return what the front end stored of a lesson before there were records, if anything."""
        return None

    def open_lesson(self, job: Job[Lesson], then: Callable[[Lesson], None]) -> None:
        """Read a lesson and then start it.

        Reading a lesson runs all its searches, so a window shows progress meanwhile.
        """
        then(finish(job))

    def before_opening(self) -> None:
        """Get ready for another drawing to take the present one's place."""


class SessionState:
    """The user's drawing, the mode, any lesson, and any message."""

    def __init__(self, own: Workspace, host: Host) -> None:
        self.own = own  # a lesson has workspaces of its own, and the user's waits
        self.host = host
        self.mode: Mode = Explore(own)
        self.tools = Tools()
        self.course: Course | None = None
        self.progress: LessonProgress | None = None  # of the course, unless that is a lecture
        self.notice: Notice | None = None
        self.request: Request | None = None
        self._asked: tuple[Form, Callable[[Typed], object]] | None = None

    @property
    def workspace(self) -> Workspace:
        return self.mode.workspace

    @property
    def shows_code(self) -> bool:
        """Whether a listing is on the screen. A student's own program always is."""
        return self.mode.has_code and (self.workspace.shows_code or not self.mode.shows_our_searches)

    @property
    def shows_a_tree(self) -> bool:
        return (self.tools.shows_tree and not self.mode.hides_queue) or self.workspace.picture == "states"

    def enter(self, mode: Mode, course: Course | None = None) -> None:
        if mode.workspace is self.own and self.workspace is not self.own:
            self.tools.shows_tree = False
        self.workspace.editor.end_stroke()
        self.mode.left()
        self.progress = self.progress if course is self.course else None
        self.mode, self.course, self.notice = mode, course, None

    def explore(self) -> None:
        self.enter(Explore(self.own))

    def open(
        self,
        drawing: Drawing,
        name: str | Text,
        file: OwnFile | None = None,
        problem: Problem | None = None,
        stored: Stored = Stored(),
    ) -> None:
        """Put another maze or graph on the board. Undo brings back the one before."""
        own = self.own
        self.host.before_opening()
        if self.workspace is not own:
            self.explore()
        if stored.settings:
            own.take_rules(stored.settings, drawing)
        else:
            own.set_problem(problem_to_keep(drawing, problem or own.problem))
        own.editor.open(drawing, name, file)
        own.editor.document.stored = stored
        own.playback.jump(START)
        if self.mode.is_over:
            self.explore()
        self.notice = None

    def open_example(self, name: str) -> None:
        self.open(example(name), Text(f"example.{name}"), problem=EXAMPLES[name])

    def progress_in(self, lesson: str) -> LessonProgress:
        return LessonProgress(lesson, self.host.storage, self.host.first_progress(lesson))

    def ask(self, title: Text, body: Text, texts: Typed, use: Callable[[Typed], object]) -> None:
        """Ask for some texts. If `use` refuses them, the form comes back and says why."""
        fields = tuple(Field(name, say(f"form.{name}"), text) for name, text in texts.items())
        form = Form(str(title), str(body), fields, ("answer_form",), fields[0].name)
        self.request, self._asked = form, (form, use)

    def answer_form(self, typed: Typed) -> None:
        if self._asked:
            form, use = self._asked
            try:
                use(typed)
            except UserError as error:
                self.request = form.refused(str(without_flags(error.text)), typed)

    def move_on(self) -> None:
        """Drop an ordinary notice, since the user has stepped or drawn."""
        if self.notice and not self.notice.stays:
            self.notice = None
