"""The window: its loop, its commands and controls, and the modes that fill it."""

import mazeviz.render  # noqa: F401  (hides pygame's banner, so it must come before pygame)
