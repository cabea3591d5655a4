"""The dialog for each thing that the Session can ask the window to show."""

from functools import partial

from mazeviz.session.action import Action
from mazeviz.session.lessons.summary import Summary
from mazeviz.session.session import Session
from mazeviz.session.view import Complaint, Form, Request, Saving, Weighing
from mazeviz.window.dialogs.forms import text_dialog, weight_dialog
from mazeviz.window.dialogs.summary import SummaryDialog
from mazeviz.window.files.saver import Saver
from mazeviz.window.widgets.dialog import Dialog, dismiss
from mazeviz.window.widgets.focus import Focus
from mazeviz.window.widgets.overlays import Overlay
from mazeviz.window.widgets.popups import Popups, complaint
from mazeviz.words import Text


def dialog_for(request: Request, session: Session, popups: Popups, focus: Focus, saver: Saver) -> Overlay:
    match request:
        case Weighing(edge, weight):
            return weight_dialog(edge, weight, partial(session.do, "set_weight", edge))
        case Form():
            return text_dialog(request, focus, session.do)
        case Complaint(text):
            return complaint(text)
        case Saving(title, body, file, text):
            copy = Action("copy_summary", partial(saver.put_on_clipboard, text, [Text("command.copied")]))
            return Dialog(
                title, body, [dismiss("close"), copy, Action("save_as", partial(saver.save_text, file, text))]
            )
    assert isinstance(request, Summary)
    erase = Action(
        "erase_record", partial(session.do, "start_again", request.lesson), text=Text("player.erase")
    )
    asking = Dialog(request.title, Text("lesson.erase"), [erase, dismiss()])
    buttons = [
        Action("ask_to_erase", partial(popups.show, asking), text=Text("player.start_again")),
        Action("hand_in", partial(session.do, "hand_in")),
        dismiss("close"),
    ]
    go_on = Action("next_lesson", partial(session.do, "lessons", f"lesson:{request.next_lesson}"))
    return SummaryDialog(request, popups.copy, [*buttons, go_on] if request.next_lesson else buttons)
