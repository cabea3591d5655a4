"""What outlasts the window or the page: progress in lessons, and what a student hands in."""
