"""BFS with the mistakes that students really make. In each, `# bug` marks the faulty line."""
