"""The middle of the window: where each mode's boards, cards and buttons go. Begin with middle.py."""
