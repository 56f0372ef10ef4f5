"""Invitations by name, and rematches."""
