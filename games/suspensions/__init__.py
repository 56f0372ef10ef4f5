"""What follows a suspension: its subject leaves their lobbies, and their pages say why."""
