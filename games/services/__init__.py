"""Every write to a game goes through here."""
