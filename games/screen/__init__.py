"""A board page as a set of parts, made from one seat's view, and the frames that update it."""
