"""What concerns one person across all of their games."""
