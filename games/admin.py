"""Django looks here for the app's admin pages."""

from games import features

features.load("admin")
