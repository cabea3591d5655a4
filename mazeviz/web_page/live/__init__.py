"""What runs in the browser, beside the Session: links, storage, and the commands that only the page has."""
