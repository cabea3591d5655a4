"""The searches, one generator to a file, and their catalogue."""
