"""Find the bug in a student's own program, from the outside."""
