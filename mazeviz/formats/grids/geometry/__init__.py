"""The ways in which a text may draw its cells. Each file reads one, and has the Notation that writes it."""
