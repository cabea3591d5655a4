"""The modes. Each says which step is shown, what the user may do, and which buttons it adds."""
