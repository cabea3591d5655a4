"""The drawing that is being edited: its undo history, its file and its safety copy."""
