"""Middleware, forms and views that belong to no feature."""
