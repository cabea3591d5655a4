"""All that a user can do, with no window and no pygame. Begin with session.py."""
