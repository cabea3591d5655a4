"""The dialog for each thing that the Session can ask the window to show."""

from functools import partial

from mazeviz.session.action import Action
from mazeviz.session.lessons.summary import Summary
from mazeviz.session.session import Session
from mazeviz.session.view import Complaint, Form, Request, Weighing
from mazeviz.window.dialogs.forms import text_dialog, weight_dialog
from mazeviz.window.dialogs.summary import SummaryDialog
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.overlays import Overlay
from mazeviz.window.widgets.popups import Popups, complaint


def dialog_for(request: Request, session: Session, popups: Popups, focus: Focus) -> Overlay:
    match request:
        case Weighing(edge, weight):
            return weight_dialog(edge, weight, partial(session.do, "set_weight", edge))
        case Form():
            return text_dialog(request, focus, session.do)
        case Complaint(text):
            return complaint(text)
    assert isinstance(request, Summary)
    go_on = Action("next_lesson", partial(session.do, "lessons", f"lesson:{request.next_lesson}"))
    return SummaryDialog(request, popups.copy, [go_on] if request.next_lesson else [])
