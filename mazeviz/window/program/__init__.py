"""My program: a student's own source, run again whenever it or the maze changes."""
