"""What a Session gives to a front end. It is all plain data, with its words already in a language."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from mazeviz.drawings.editing.graph_edits import Pair
from mazeviz.drawings.graph import Place
from mazeviz.drawings.maze import Cell
from mazeviz.scene.parts import Crop, Scene, Sentence, Spot, Timeline, Tone
from mazeviz.scene.queue import CHIPS_AT_EACH_END
from mazeviz.session.lessons.summary import Summary


class Control(NamedTuple):
    """A button or an item of a menu. To use it, give its `command` to `Session.do`."""

    name: str
    label: str
    command: tuple[str, ...]
    is_enabled: bool = True
    is_checked: bool = False
    has_menu: bool = False  # `Session.menu` then gives its items


class Moment(NamedTuple):
    """How far one search has got."""

    search: int  # a number that tells it from other searches
    position: tuple[int, int, int]
    taken: int
    added: int


class Side(NamedTuple):
    """What a front end must know about one search before it can choose how to look at it."""

    name: str
    order: str  # of the neighbours, in words; empty where there is none to show
    short_order: str
    shape: tuple[int, int] | None  # the rows and columns of its board; None for a graph or a tree
    states: tuple[int, ...]  # those that have a board of their own so far
    pins: tuple[Cell, ...]  # the starts, goals and keys, if they are few enough to grab from nearby
    focus: Spot | None  # where something has just happened
    current: Spot | None
    moment: Moment


class Look(NamedTuple):
    """How a front end looks at one search. The Scene is made to fit."""

    crop: Crop | None = None  # None is the whole maze
    is_close: bool = True  # enough for distances and parents to be read
    states: tuple[int, ...] = (0,)  # whose boards are shown
    listing: str | None = "python"
    pointed: Spot | None = None  # under the mouse
    cursor: Spot | None = None  # the keyboard's
    chips_at_each_end: int = CHIPS_AT_EACH_END  # of a long queue
    since: Moment | None = None  # the last that was drawn, for the cells that fly to and from the queue


class QuestionCard(NamedTuple):
    """What Predict asks, and what it says of the last answer."""

    question: str
    feedback: str
    is_a_miss: bool
    how: str  # to answer
    rules: tuple[str, ...]
    score: str
    mistakes: tuple[str, ...] | None  # None until the end


class LessonCard(NamedTuple):
    """One page of a lesson. Its rows hold the names of controls."""

    title: str
    page: str  # such as "2 of 6"
    text: str
    ask: str
    prompt: str  # the task, or the reply to an answer
    tone: Tone
    possible_prompts: tuple[str, ...]  # so that room can be kept for the longest
    status: str | None  # how far a drawing task has got
    answers: tuple[str, ...]
    options: tuple[str, ...]  # written choices, one under another
    turners: tuple[str, str]


class NoticeCard(NamedTuple):
    """A message that stops nothing, with the names of its buttons."""

    text: str
    buttons: tuple[str, ...]


class Weighing(NamedTuple):
    """A request for an edge's weight. The command "set_weight" answers it."""

    edge: Pair
    weight: float


Typed = Mapping[str, str]  # the texts of a form's fields, by name


class Field(NamedTuple):
    """A text that the user may change."""

    name: str
    label: str
    text: str


class Form(NamedTuple):
    """A request for some texts. To answer, add a dict of them by name to the `command`."""

    title: str
    body: str
    fields: tuple[Field, ...]
    command: tuple[object, ...]
    focus: str  # the name of the field to begin in

    def refused(self, why: str, typed: Typed) -> "Form":
        """Return the form to ask with again. It says why, and keeps what was typed."""
        fields = tuple(field._replace(text=typed.get(field.name, field.text)) for field in self.fields)
        return self._replace(body=why, fields=fields)


class Complaint(NamedTuple):
    """A message that says why something could not be done."""

    text: str
    title: str = ""  # for a message that is no complaint


class Sharing(NamedTuple):
    """A link to pass on. It is what follows the # in the page's address."""

    link: str


class Saving(NamedTuple):
    """A text for the user to save as a file, or to copy."""

    title: str
    body: str
    file: str  # its usual name
    text: str


Request = Weighing | Form | Complaint | Sharing | Saving | Summary  # for a dialog


class View(NamedTuple):
    """All that the user sees at one moment. The front end adds only layout, camera and animation."""

    mode: str  # "explore", "compare", "predict", "by_hand" or "program"
    sides: tuple[Side, ...]
    scenes: tuple[Scene, ...]  # one for each Look that was given
    sentence: Sentence  # empty without the Scenes
    hint: str
    offer: str  # the name of a control to show beside the hint, or ""
    question: QuestionCard | None
    lesson: LessonCard | None
    notice: NoticeCard | None
    request: Request | None

    controls: Mapping[str, Control]
    # These are rows of names, from `controls`.
    tools: tuple[str, ...]
    setup: tuple[str, ...]
    modes: tuple[str, ...]
    tabs: tuple[str, ...]
    in_use: frozenset[str]  # of the controls that wait in a menu, those that now belong on the screen
    above_the_board: tuple[str, ...]
    buttons: tuple[tuple[str, ...], ...]  # the mode's own

    timeline: Timeline
    is_playing: bool
    speed: int
    rate: int  # steps a second
    clicking: Literal["draws", "picks", "pans"]
    is_drawing: bool
    edge_under_way: tuple[Place, Place] | None
    has_code: bool
    shows_code: bool
    listings: tuple[str, ...]
    may_be_grey: bool  # as in textbooks. Not on a board, whose walls are black, or in a lesson.
    subject: tuple[str, str, bool]  # when it changes, the camera should show the whole picture again
