"""Tells whether a backup was made of this site, and so may give way to a newer one."""

from collections.abc import Mapping
from datetime import datetime
from pathlib import Path

from django.db.models import Model

from atlantis_site.backups import archive, schema
from atlantis_site.backups.archive import BadBackup

# No two sites have a row with the same id that was made in the same microsecond. The first
# release's backups have no identity, and are known by their accounts and games.
MADE_AT = {
    "atlantis_site.identity": "founded",
    "accounts.user": "date_joined",
    "games.game": "created",
}
HEARTBEAT = "games.heartbeat"
WHAT_TO_DO = "so it was left alone. Check ATLANTIS_DATA_DIR and DATABASE_URL, or name another file."


def check_replaceable(path: Path) -> None:
    if not (path.is_file() and archive.is_backup(path)):
        raise BadBackup(f"{path} exists and is not a backup, so it was left alone.")
    models = schema.models_at(schema.applied())
    ours = {
        (label, *row)
        for label in MADE_AT.keys() & models.keys()
        for row in models[label]._base_manager.values_list("pk", MADE_AT[label])
    }
    we_have_play = any(label in schema.WORTH_KEEPING for label, _, _ in ours)
    it_has_play = is_ours = False
    served = None
    try:
        for table, row in archive.contents(path):
            if table.model == HEARTBEAT:
                served = dict(zip(table.fields, row, strict=True)).get("served")
            if table.model in MADE_AT:
                fields = dict(zip(table.fields, row, strict=True))
                made = datetime.fromisoformat(fields[MADE_AT[table.model]])
                is_ours |= we_have_play and (table.model, fields["id"], made) in ours
                it_has_play |= table.model in schema.WORTH_KEEPING
    except BadBackup as error:
        if not is_ours:
            raise BadBackup(f"{error} It may be another site's, {WHAT_TO_DO}") from error
    if is_ours:
        if served and not _was_served_since(served, models):
            raise BadBackup(f"{path} is newer than this copy of the site, {WHAT_TO_DO}")
        return
    if it_has_play and we_have_play:
        raise BadBackup(f"{path} is the backup of another site, {WHAT_TO_DO}")
    if it_has_play:
        raise BadBackup(f"{path} has accounts or games and this site has none, {WHAT_TO_DO}")


def _was_served_since(moment: str, models: Mapping[str, type[Model]]) -> bool:
    """Not so for an older backup that was restored somewhere else, and then left lying."""
    beat = models[HEARTBEAT]._base_manager.values().first() or {}
    return bool(beat.get("served") and beat["served"] >= datetime.fromisoformat(moment))
