"""The program behind both `atlantis` and `manage.py`."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

# These use the engine alone. They skip the site's start-up, so they begin at once and need
# neither a database nor a data directory.
ENGINE_COMMANDS = {"replay", "simulate"}


def main() -> None:
    if len(sys.argv) > 1 and sys.argv[1] in ENGINE_COMMANDS:
        run_engine_command(sys.argv)
    else:
        run_site_command(sys.argv)


def run_engine_command(argv: list[str]) -> None:
    settings.configure(USE_I18N=False)
    command = load_command_class("games", argv[1])
    command.requires_system_checks = []
    command.run_from_argv(argv)


def run_site_command(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "atlantis_site.settings")
    try:
        # Left to itself, Django would hide a bad setting behind "Unknown command".
        settings.INSTALLED_APPS  # noqa: B018
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line(argv)
