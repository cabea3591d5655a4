"""Build a student's source as a judge would, and run it within limits."""
