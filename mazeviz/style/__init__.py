"""The colours, icons and fonts that the window and the web page share. Nothing here needs pygame."""
