from typing import Any

from django.core.management.commands import migrate

from atlantis_site.installation import finding, founding


class Command(migrate.Command):
    help = "Bring the database up to date, making a new site if there is none."

    def execute(self, *args: Any, **options: Any) -> None:
        if options["plan"] or options["check_unapplied"]:
            finding.database()
            super().execute(*args, **options)
        else:
            finding.database_server()
            founding.make_room()
            super().execute(*args, **options)
            founding.offer_key()
