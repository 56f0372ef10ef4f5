"""The rules, as plain Python: no Django, no I/O, no clock and no global randomness."""
