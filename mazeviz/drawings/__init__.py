"""The things that people draw: mazes and graphs. This package also generates and edits them."""
