"""Find the block of symbols in a text."""
