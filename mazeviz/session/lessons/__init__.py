"""Lessons: reading their files, and checking their tasks."""
