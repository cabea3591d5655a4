"""What a student is asked: lessons read from TOML files, predictions, and exercises on paper."""
