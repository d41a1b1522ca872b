"""Starting a new problem, and proving that it is sound."""
