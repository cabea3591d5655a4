"""The searches, one generator to a file, and the record that lets us step through them."""
