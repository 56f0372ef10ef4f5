"""A person's data: its export, the deletion of their account, and the expiry of guests."""
