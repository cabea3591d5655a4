"""A Scene in, pixels out. The window, the slides and the worksheets all draw with these."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
