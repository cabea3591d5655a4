"""Reading and writing drawings. Begin with read.py."""
