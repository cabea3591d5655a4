"""Which mode fills the window."""

from mazeviz.session.preferences import Preferences
from mazeviz.session.workspace import Workspace
from mazeviz.window.modes.explore import Explore
from mazeviz.window.modes.mode import Mode
from mazeviz.window.tools import Tools
from mazeviz.window.widgets.popups import Popups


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
