"""What a search did, and moving through it in time."""
