"""What one step shows, worked out as plain data: no pixels are involved."""
