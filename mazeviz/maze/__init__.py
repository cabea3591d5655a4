"""The Maze value, and reading, writing and generating one."""
