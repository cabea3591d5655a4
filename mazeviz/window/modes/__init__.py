"""What fills the middle of the window. Each mode is a small class."""
