"""Forms turn what a browser sent into a service's arguments."""
