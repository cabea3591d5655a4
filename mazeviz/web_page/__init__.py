"""Writing the web page. The light page plays recorded Views, and the live page runs live/ in the browser."""
