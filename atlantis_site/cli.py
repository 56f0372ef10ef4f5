"""The program behind both `atlantis` and `manage.py`."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import (
    CommandError,
    execute_from_command_line,
    get_commands,
    load_command_class,
)
from django.db import DatabaseError, OperationalError, connection

from atlantis_site.installation import private_files

# These use the engine alone. They skip the site's start-up, so they begin at once and need
# neither a database nor a data directory.
ENGINE_COMMANDS = {"replay", "review", "simulate"}
# These work on the program's own files, and need no site either.
SOURCE_COMMANDS = {
    "check",
    "compilemessages",
    "diffsettings",
    "findstatic",
    "makemessages",
    "makemigrations",
    "optimizemigration",
    "sendtestemail",
    "sqlmigrate",
    "squashmigrations",
    "startapp",
}
FOUNDING_COMMANDS = {"migrate", "restore", "serve"}
# Every other command needs a site, with its key and up-to-date tables, unless it is excused here.
TAKE_OLDER_TABLES = {"backup", "dbshell", "shell", "showmigrations"}
SIGN_NOTHING = {
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dbshell",
    "export_game",
    "showmigrations",
    "verify_games",
}


def main() -> None:
    name = sys.argv[1] if len(sys.argv) > 1 else "help"
    if name not in SOURCE_COMMANDS:
        private_files.by_default()
    if name in ENGINE_COMMANDS:
        run_engine_command(name, sys.argv)
    else:
        run_site_command(name, sys.argv)


def run_engine_command(name: str, argv: list[str]) -> None:
    settings.configure(USE_I18N=False)
    command = load_command_class("games", name)
    command.requires_system_checks = []
    command.run_from_argv(argv)


def run_site_command(name: str, argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "atlantis_site.settings")
    with plain_words():
        # Left to itself, Django would hide a bad setting behind "Unknown command".
        django.setup()
        if name in get_commands() and not {"-h", "--help", "--version"} & set(argv):
            find_what_is_needed(name)
        execute_from_command_line(argv)


def find_what_is_needed(name: str) -> None:
    # These import models, which need Django to be set up.
    from atlantis_site.installation import finding, sqlite_files

    if name in SOURCE_COMMANDS:
        if sqlite_files.is_missing():
            connection.settings_dict["NAME"] = ":memory:"
    elif name not in FOUNDING_COMMANDS:
        finding.database()
        if name not in TAKE_OLDER_TABLES:
            finding.current_tables()
        if name not in SIGN_NOTHING:
            finding.own_key()
        connection.close()


@contextmanager
def plain_words() -> Iterator[None]:
    """A fault in the host's set-up ends the program with a sentence, and no traceback."""
    try:
        yield
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except DatabaseError as error:
        from atlantis_site.installation import sqlite_files

        if sqlite_files.is_sign_of_damage(error):
            sys.exit(
                f"{sqlite_files.database()} is damaged: {error}. "
                "To set it aside and go back to a backup, run `restore --overwrite FILE`."
            )
        if isinstance(error, OperationalError):
            sys.exit(f"Cannot use the database: {error}")
        raise
