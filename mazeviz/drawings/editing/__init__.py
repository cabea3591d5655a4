"""Changes to a drawing. A drawing never changes, so each edit gives a new one."""
