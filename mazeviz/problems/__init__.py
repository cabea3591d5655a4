"""What is searched: nodes, and the moves between them. One file for each kind of problem."""
