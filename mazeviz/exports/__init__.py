"""Files for slides and for paper: PNG, GIF and worksheets."""
