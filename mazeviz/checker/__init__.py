"""Find the bug in a student's own program. Begin with check.py, or for `watch` with follow/."""
