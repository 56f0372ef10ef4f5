"""Setting up a table, and gathering its players."""
