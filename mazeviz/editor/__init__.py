"""Drawing a maze: strokes, undo, and the drawings that are kept unsaved."""
