"""“Is this your maze?”: the source beside what was read from it, and menus to correct the reading."""
