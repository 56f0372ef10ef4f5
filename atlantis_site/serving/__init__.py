"""Running the site under daphne: addresses, static files and limits."""
