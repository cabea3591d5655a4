"""One search on the screen: its board, its queue and its code."""
