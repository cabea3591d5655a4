"""One web page that plays recorded Scenes. Its player is in assets/web/."""
