"""The ready-made group for those who answer reports."""

from django.apps import AppConfig
from django.apps import apps as installed
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions

GROUP = "moderator"
PERMISSIONS = [
    "answer_report",
    "hide_line",
    "intervene",
    "suspend_account",
    "view_action",
    "view_auditentry",
    "view_game",
    "view_report",
    "view_seat",
    "view_user",
]


def make_group(app_config: AppConfig, apps: Apps = installed, **signal: object) -> None:
    """After migrating. A group that exists is left as the site's owner has made it."""
    try:
        groups = apps.get_model("auth", "Group").objects
        apps.get_model("games", "AuditEntry")
    except LookupError:
        return
    # Django's own receiver, which makes them, is called after this one.
    create_permissions(app_config, verbosity=0, apps=apps)
    group, is_new = groups.get_or_create(name=GROUP)
    if is_new:
        ours = apps.get_model("auth", "Permission").objects.filter(
            content_type__app_label__in=["accounts", "games"], codename__in=PERMISSIONS
        )
        group.permissions.set(ours)
