"""Finding games by part of a name, alike on every database."""
