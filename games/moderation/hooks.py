from django.apps import apps
from django.db.models.signals import post_migrate
from django.utils.translation import gettext as _

from accounts.models import User
from games.core import subscriptions
from games.core.models import Game
from games.core.refusals import Refused
from games.core.subscriptions import Section
from games.moderation import moderators
from games.moderation.models import Deed, Report


def keep_out_who_has_looked(game: Game, user: User) -> None:
    if game.audit_entries.filter(deed=Deed.REVEAL, admin=user).exists():
        raise Refused(_("An admin who has looked at a game’s secrets cannot sit in it."))


def hand_over(guest: User, user: User) -> None:
    guest.reports.update(reporter=user)
    Report.objects.filter(person=guest).update(person=user)


subscriptions.substitute_arriving.append(keep_out_who_has_looked)
subscriptions.guest_handed_over.append(hand_over)
subscriptions.exported["reports"] = Section(
    Report, "reporter", "topic game text created answer answered"
)

post_migrate.connect(moderators.make_group, sender=apps.get_app_config("games"))
