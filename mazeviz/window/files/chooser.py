"""The system's file dialog. It runs in a child process: beside SDL, tkinter crashes on macOS."""

import json
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from mazeviz.jobs import Job
from mazeviz.window.widgets.popups import Popups
from mazeviz.words import Text, UserError

_CHILD = """
import json, sys, tkinter, tkinter.filedialog
root = tkinter.Tk()
root.withdraw()
root.attributes("-topmost", True)
print(json.dumps(getattr(tkinter.filedialog, sys.argv[1])(**json.loads(sys.argv[2])) or None))
"""


def choose_file(saving: bool, **options: object) -> Job[Path | None]:
    """Return the file that the user chooses, or None for Cancel. Raise UserError where tkinter is missing."""
    import subprocess  # slow to import, and seldom needed

    ask = "asksaveasfilename" if saving else "askopenfilename"
    command = [sys.executable, "-P", "-c", _CHILD, ask, json.dumps(options)]
    nowhere = subprocess.DEVNULL  # pythonw has no streams to hand on
    with subprocess.Popen(command, stdin=nowhere, stdout=subprocess.PIPE, stderr=nowhere) as child:
        try:
            while child.poll() is None:
                yield 0
                with suppress(subprocess.TimeoutExpired):
                    child.wait(0.002)
        finally:
            child.kill()
        answer = child.communicate()[0]
    if child.returncode:
        raise UserError("files.no_chooser")
    chosen = json.loads(answer.splitlines()[-1])
    return Path(chosen) if chosen else None


def ask_for_a_file(popups: Popups, title: Text, then: Callable[[Path], object]) -> None:
    """Ask for a file to open. If the user cancels, nothing follows."""

    def chosen(path: Path | None) -> None:
        if path:
            then(path)

    popups.run(title, choose_file(saving=False, title=str(title)), chosen, body=Text("files.choosing"))
