"""Which mode fills the window."""

from mazeviz.app.modes.explore import Explore
from mazeviz.app.modes.mode import Mode
from mazeviz.app.popups import Popups
from mazeviz.app.preferences import Preferences
from mazeviz.app.tools import Tools
from mazeviz.editor.workspace import Workspace


class ModeSwitch:
    def __init__(self, own: Workspace, tools: Tools, popups: Popups, preferences: Preferences) -> None:
        self.own = own  # a lesson has workspaces of its own, and the user's waits
        self._tools, self._popups, self._preferences = tools, popups, preferences
        self.mode: Mode = Explore(own, tools, preferences)

    @property
    def workspace(self) -> Workspace:
        return self.mode.workspace

    def enter(self, mode: Mode) -> None:
        self._popups.close()
        self._popups.dismiss_notice()
        if mode.workspace is not self.workspace:
            self._tools.fit()
            if mode.workspace is self.own:
                self._tools.show_tree(False)
        self.mode.left()
        self.mode = mode

    def explore(self) -> None:
        self.enter(Explore(self.own, self._tools, self._preferences))
