"""The page that opens a lobby: presets, the last table again, and challenges."""
