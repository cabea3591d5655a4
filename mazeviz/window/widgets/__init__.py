"""Buttons, menus and the other small parts that the window is built from."""
