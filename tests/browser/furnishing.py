"""Fills a server's database so that every page has something on it. Runs in that server's shell."""

import json

from django.contrib import admin
from django.core import signing
from django.urls import reverse

from accounts import mail, resets
from accounts.models import SignUpLink, SignUpPolicy
from games.chat import services as chat
from games.clocks import seating
from games.invitations import services as invitations
from games.lobby import services as lobby
from games.lobby.setups import Setup
from games.matchmaking import alerts, searches
from games.moderation import reports
from games.notices.transports.mail import unsubscribe_key
from games.ratings.seasons import Season
from games.tournaments import organising, rounds
from games.wording.rulesets import WORDING
from tests.accounts.factories import UserFactory
from tests.accounts.sessions import session_of
from tests.review.games import reviewed
from tests.tables import play_until, start_game
from tests.tournaments import clubs


def at(name, *args, query=""):
    return reverse(name, args=args) + query


def table(users, until=lambda state: True, **fields):
    game = start_game(users=users, seed=1, **fields)
    play_until(game, until, seed=1)
    return game


def moving_on_turn(turn):
    return lambda state: state.turn >= turn and state.seat == 1 and state.step == "move"


def furnish():
    """Prints each person's session, and the pages as {label: [who looks, path]}."""
    ada = UserFactory(username="ada", email="ada@example.com")
    bo, cy, di = (UserFactory(username=name) for name in ["bo", "cy", "di"])
    root = UserFactory(username="root", is_staff=True, is_superuser=True)
    guest = UserFactory(username="guest", is_guest=True)

    watched = {"is_public": True, "allows_spectators": True}
    survive = table([ada, bo, cy], moving_on_turn(10), pace="days", **watched)
    escape = table([ada, bo], moving_on_turn(5), ruleset="escape", pace="live", minutes=180)
    attacked = table(
        [ada, bo], lambda state: state.step == "defend" or state.result, asks_defences=True
    )
    fresh = {ruleset: table([ada, bo], ruleset=ruleset, pace="days") for ruleset in WORDING}
    over = table([ada, bo], lambda state: False, is_rated=True, is_public=True)
    reviewed(over)
    chat.say(survive, bo, "Mind the whale.")
    report = reports.file(ada, reports.subject(ada, "game", survive.pk), "The site ate my ship!")
    seating.offer(escape.pk, ada, 1)
    substitute = seating.links_by(ada, escape.pk).get().token

    waiting = lobby.create(
        ada, Setup("Friday", "survive", 4, is_public=True, pace="live", allows_guests=True)
    )
    lobby.add_bot(waiting.pk, ada, "easy")
    invitations.invite(waiting, ada, di)
    changed = lobby.create(bo, Setup("Monday", "survive", 4))
    for person in (ada, di):
        lobby.join(changed.pk, person, invite=changed.invite)
    lobby.remove(changed.pk, bo, changed.seats.get(user=di).pk)
    lobby.edit(changed.pk, bo, Setup("Monday", "escape", 4, pace="days"))
    shared, sofa = (
        lobby.create(ada, Setup(name, "survive", 2, is_shared=True)) for name in ["Kitchen", "Sofa"]
    )
    lobby.add_player(shared.pk, ada, "Gran")
    lobby.start(shared.pk, ada)
    entered = [ada, *(UserFactory(username=name) for name in ["fay", "gus", "hal", "ida"])]
    cup = clubs.opened(entered, ada, name="Friday", pace="live")
    organising.open_check_in(cup.pk, ada)
    league = clubs.opened(entered, ada, name="Friday", size=3, is_public=True)
    organising.start(league.pk, ada)
    for round_table in clubs.sheet(league).unfinished:
        clubs.win(round_table)
    # The server's own worker may be doing the same, which does no harm.
    rounds.go_on(league.pk)
    organising.correct(
        league.pk, ada, 1, 1, [1] * len(clubs.table(league).entrants), "Mind the whale."
    )
    for person, ruleset in [(ada, "survive"), (cy, "escape")]:
        searches.begin(person, searches.Wish(ruleset, "days", size=3))
    alerts.ask(ada, "escape", "live")
    sign_up_link = SignUpLink.objects.create(note="The club")
    verification = signing.dumps([ada.pk, mail.digest(ada.email)], salt=mail._SALT)

    visitor = {
        "front": at("games:home"),
        "sign in": at("account_login"),
        "sign up": at("account_signup"),
        "sign up by link": sign_up_link.get_absolute_url(),
        "forgotten": at("account_reset_password"),
        "new password": resets.path_for(UserFactory(username="ed")),
        "verify": at("account_verify", verification),
        "unsubscribe": at("games:unsubscribe", unsubscribe_key(ada)),
        "invite": at("games:invite", waiting.invite),
        "tournament link": at("games:tournament", cup.pk, query=f"?invite={cup.invite}"),
        "API reference": at("api:openapi-view"),
        "rules": at("games:rules_index"),
        **{f"rules of {ruleset}": at("games:rules", ruleset) for ruleset in WORDING},
        **{f"aid for {ruleset}": at("games:aid", ruleset) for ruleset in WORDING},
        **{f"lesson of {ruleset}": at("games:lesson", ruleset) for ruleset in WORDING},
        "exercise": at("games:exercise", "survive", 3),
        "not found": "/nowhere/",
    }
    player = {
        "my games": at("games:home"),
        "new game": at("games:new"),
        "challenge": at("games:new", query=f"?challenge={bo.pk}"),
        "find a game": at("games:find", query="?ruleset=survive"),
        "looking for players": at("games:find"),
        "pick people": at("games:pick_invitees", waiting.pk),
        "lobby": at("games:lobby", waiting.pk),
        "shared lobby": at("games:lobby", sofa.pk),
        "new terms": at("games:lobby", changed.pk),
        "edit lobby": at("games:edit", waiting.pk),
        "survive": at("games:table", survive.pk),
        "escape": at("games:table", escape.pk),
        "set-up": at("games:table", fresh["survive"].pk),
        "curtain": at("games:table", shared.pk),
        "automatic set-up": at("games:set_up", shared.pk),
        "own automatic set-up": at("games:set_up_preview", shared.pk, query="?holder=1"),
        "ending": at("games:table", over.pk),
        **{f"plan for {ruleset}": at("games:plan", game.pk) for ruleset, game in fresh.items()},
        "plan preview": at("games:plan", fresh["escape"].pk, query="?preview"),
        **{
            page: at(f"games:{page}", survive.pk)
            for page in ["log", "advice", "orders", "clock", "interventions"]
        },
        "replay": at("games:replay", over.pk, query="?at=90"),
        "another try": at("games:attempt", over.pk, 9),
        "fairness": at("games:fairness", over.pk),
        "import": at("games:import"),
        "leaderboard": at("games:leaderboard"),
        "season": at("games:leaderboard", query=f"?season={Season.current().key}"),
        "members": at("games:members"),
        "bot account": at("account_bot"),
        "tournaments": at("games:tournaments"),
        "new tournament": at("games:new_tournament"),
        "tournament check-in": at("games:tournament", cup.pk),
        "tournament terms": at("games:tournament_edit", cup.pk),
        "tournament": at("games:tournament", league.pk, query="?round=1"),
        **{
            f"tournament {page}": at(f"games:tournament_{page}", league.pk)
            for page in ["wall", "extend", "remove", "cancel"]
        },
        "tournament correction": at("games:tournament_correct", league.pk, 1, 1),
        "profile": at("games:profile", bo.pk),
        "settings": at("account_settings"),
        "tokens": at("account_tokens"),
        "delete account": at("account_delete"),
        "inbox": at("games:inbox"),
        "notices": at("games:notice_settings"),
        "vacation": at("games:vacation"),
        "reports": at("games:reports"),
        "report": at("games:report", query=f"?game={survive.pk}"),
    }
    stranger = {
        "invited": at("games:home"),
        "removed": at("games:lobby", changed.pk),
        "spectating": at("games:table", survive.pk),
        "substitute": at("games:substitute", substitute),
    }
    staff = {
        "admin": at("admin:index"),
        "admin app": at("admin:app_list", "games"),
        **{
            f"admin {model._meta.model_name} list": at(
                f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist"
            )
            for model in admin.site._registry
            if model is not SignUpPolicy
        },
        "admin policy": at("admin:accounts_signuppolicy_change", SignUpPolicy.objects.create().pk),
        "admin status": at("admin:games_game_status"),
        "admin game": at("admin:games_game_change", survive.pk),
        "admin timeline": at("admin:games_game_timeline", escape.pk),
        "admin power": at("admin:games_game_power", escape.pk, "extend"),
        "admin report": at("admin:games_report_change", report.pk),
        "admin tournament": at("admin:games_tournament_change", league.pk),
        "admin cancel tournament": at("admin:games_tournament_cancel", league.pk),
        "admin user": at("admin:accounts_user_change", bo.pk),
        "admin suspend": at("admin:games_auditentry_suspend", bo.pk),
    }
    people = {"ada": ada, "bo": bo, "di": di, "root": root, "guest": guest}
    attacked.refresh_from_db()
    defender = attacked.seats.get(number=attacked.to_act).user.username
    seen_by = [
        (None, visitor),
        ("ada", player),
        (defender, {"defence": at("games:table", attacked.pk)}),
        ("di", stranger),
        ("guest", {"guest": at("account_settings")}),
        ("root", staff),
    ]
    pages = {label: [who, path] for who, paths in seen_by for label, path in paths.items()}
    print(json.dumps([{name: session_of(user) for name, user in people.items()}, pages]))
