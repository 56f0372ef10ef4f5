"""What has happened to a person, and what waits on them. `notices` delivers it further."""
