"""One person in each role, the games that the table names, and what must be kept from whom."""

from django.conf import settings
from django.contrib.auth.models import Group
from django.contrib.contenttypes.models import ContentType
from django.test import Client

from accounts import tokens
from accounts.models import SignUpLink, SignUpPolicy
from games.clocks import halts, seating
from games.clocks.models import SubstituteLink
from games.core import play, snapshots
from games.core.models import Actor, Game
from games.core.models.game import OVER
from games.history import importing, sharing
from games.history.records import record_of
from games.lobby import terms
from games.moderation import powers, reports
from games.moderation.models import AuditEntry
from games.notices.transports.mail import unsubscribe_key
from games.orders import services as orders
from tests.accounts.factories import PASSWORD, UserFactory
from tests.lobbies import open_lobby
from tests.roles.rows import ROLES
from tests.tables import act, start_game
from tests.tournaments import clubs

PLAYERS = ("host", "seated", "seated admin")
STAFF = ("moderator", "admin", "seated admin")
RANKS = {
    "guest": {"is_guest": True},
    "moderator": {"is_staff": True},
    "admin": {"is_staff": True, "is_superuser": True},
    "seated admin": {"is_staff": True, "is_superuser": True},
}
SETUP = (
    "name=Monday&ruleset=survive&survive-size=4&pace=none"
    "&minutes=15&increment=30&days=3&on_timeout=wait"
)
PRIVATE_NAME, CHAT, NOTES = "Hushed table", "Whispered line", "Jotted note"
WEBHOOK = "https://hooks.invalid/unguessable"


class World:
    def __init__(self):
        self.users = {role: UserFactory(username=role, **RANKS.get(role, {})) for role in ROLES[1:]}
        self.host, self.players = self.users["host"], [self.users[role] for role in PLAYERS]
        self.sessions = {role: _session_of(user) for role, user in self.users.items()}
        self.tokens = {role: tokens.issue(user, "script") for role, user in self.users.items()}
        self.games = self._games()
        self.names = {name: game.pk for name, game in self.games.items()}
        self.names |= self._of_games() | self._of_accounts() | self._of_tournaments()
        self.audiences = self._audiences()

    def running(self, value=6, **fields):
        """The host has placed an explorer of that value."""
        game = start_game(users=self.players, **fields)
        act(game, f"place {value} F5")
        return game

    def leaks(self, role, address, text):
        """What this role has been told, and should not have been."""
        leaks = {secret for secret, roles in self.audiences.items() if role not in roles}
        # Nobody learns anything from being told what they sent.
        return {secret for secret in leaks if secret in text and secret not in address}

    def _over(self, **fields):
        game = self.running(**fields)
        for user in self.players[1:]:
            play.resign(game.pk, user)
        game.refresh_from_db()
        return game

    def _games(self):
        over, others = self._over(name=PRIVATE_NAME), self.players[1:]
        return {
            "lobby": open_lobby(self.host, others),
            "public_lobby": open_lobby(self.host, others, is_public=True),
            "private": self.running(name=PRIVATE_NAME, pace="days"),
            "public": self.running(is_public=True, allows_spectators=True),
            "unwatchable": self.running(is_public=True),
            "paused": self.running(is_public=True, allows_spectators=True),
            "guests_game": start_game(users=[self.users["guest"], "easy"]),
            "shared": start_game(users=[self.host, "easy"], is_shared=True),
            "over": over,
            "public_over": self._over(is_public=True),
            "imported": importing.import_record(record_of(over), self.host),
        }

    def _of_games(self):
        host, games, private = self.host, self.games, self.games["private"]
        halts.pause(games["paused"].pk, Actor.PLAYER)
        for game in (private, games["public"]):
            orders.set_notes(game.pk, host, NOTES)
            game.chat.create(user=host, text=CHAT)
        seating.offer(games["unwatchable"].pk, host, 1)
        substitute = SubstituteLink.objects.get()
        return {
            "invite": games["lobby"].invite,
            "terms": terms.fingerprint(games["lobby"]),
            "setup": SETUP,
            "seat": 2,
            "lobby_seat": games["lobby"].seats.get(user=self.users["seated"]).pk,
            "explorer": min(snapshots.latest(games["public"]).view(None).explorers),
            "hosts_line": private.chat.get().pk,
            "hosts_action": private.actions.get(seq=1).pk,
            "old_action": games["over"].actions.get(seq=1).pk,
            "share_key": sharing.key_of(games["over"]),
            "report": reports.file(host, reports.subject(host, "game", private.pk), "Why?").pk,
            "substitute": substitute.pk,
            "substitute_type": ContentType.objects.get_for_model(substitute).pk,
            "substitute_token": substitute.token,
        }

    def _of_accounts(self):
        group, _ = Group.objects.get_or_create(name="moderator")
        self.users["moderator"].groups.add(group)
        link, suspended = SignUpLink.objects.create(note="Ada"), UserFactory()
        powers.suspend(self.users["admin"], suspended, "Rude")
        return {
            "host": self.host.pk,
            "moderator": self.users["moderator"].pk,
            "suspended": suspended.pk,
            "password": PASSWORD.replace(" ", "+"),
            "forged": "forged",
            "hosts_token": self.host.tokens.get().pk,
            "hosts_webhook": self.host.destinations.create(transport="slack", url=WEBHOOK).pk,
            "unsubscribe_key": unsubscribe_key(self.host),
            "group": group.pk,
            "policy": SignUpPolicy.objects.create(pk=1).pk,
            "sign_up_link": link.pk,
            "sign_up_token": link.token,
            "audit_entry": AuditEntry.objects.get().pk,
        }

    def _of_tournaments(self):
        entered = [*self.players[1:], *UserFactory.create_batch(2)]
        self.cup = clubs.opened(entered, self.host, pace="live")
        self.league = clubs.started(entered, organiser=self.host, size=2, is_public=True)
        clubs.win(clubs.table(self.league))
        return {
            "cup": self.cup.pk,
            "cup_invite": self.cup.invite,
            "league": self.league.pk,
            "entrant": self.league.entrants.last().pk,
        }

    def _audiences(self):
        unfinished = Game.objects.exclude(status__in=OVER)
        return {
            **{game.secret: () for game in unfinished},
            **{game.rematch_secret: () for game in Game.objects.all()},
            **{game.invite: PLAYERS for game in unfinished.exclude(host=self.users["guest"])},
            **{one.seed: () for one in (self.cup, self.league)},
            **{one.invite: PLAYERS for one in (self.cup, self.league)},
            self.host.password: (),
            NOTES: ("host",),
            WEBHOOK: ("host",),
            CHAT: PLAYERS + STAFF,
            PRIVATE_NAME: PLAYERS + STAFF,
            self.names["share_key"]: PLAYERS,
            self.names["substitute_token"]: ("host",),
            self.names["sign_up_token"]: ("admin", "seated admin"),
        }


def _session_of(user):
    client = Client()
    client.force_login(user)
    return client.cookies[settings.SESSION_COOKIE_NAME].value
