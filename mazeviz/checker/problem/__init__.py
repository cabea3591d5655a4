"""A judge's problem: its input, its right answers and how they are printed, as a sample shows them."""
