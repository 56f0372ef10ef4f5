"""Requests that no view can be given, and the plain answer that each one gets."""
