"""A moment in, pixels out: the board, the queue, the code, the timeline, and exports of them."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
