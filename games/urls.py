from django.urls import include, path, register_converter
from django.urls.converters import IntConverter

from games.views import (
    advice,
    chat,
    clocks,
    home,
    invitations,
    lessons,
    lobby,
    lobby_actions,
    lobby_setup,
    my_data,
    notices,
    orders,
    plans,
    profiles,
    quick_start,
    records,
    replays,
    reports,
    rules,
    substitutes,
    table,
    vacations,
    web_app,
)


class IdConverter(IntConverter):
    """No longer than a database can compare with a key."""

    regex = "[0-9]{1,18}"


register_converter(IdConverter, "id")

app_name = "games"

clock_patterns = [
    path("", clocks.controls, name="clock"),
    path("strip/", clocks.strip, name="clock_strip"),
    path("agree/<slug:motion>/", clocks.agree, name="agree"),
    path("decline/<slug:motion>/", clocks.decline, name="decline"),
    path("resume/", clocks.end_pause, name="end_pause"),
    path("take-back/", clocks.take_back, name="take_back"),
    path("seats/<int:seat>/bot/", clocks.replace_absent, name="replace_absent"),
    path("seats/<int:seat>/offer/", clocks.offer, name="offer_seat"),
    path("seats/<int:seat>/withdraw/", clocks.withdraw, name="withdraw_seat"),
]

urlpatterns = [
    # Home and lobbies
    path("", home.home, name="home"),
    path("lobbies/new/", lobby_setup.new, name="new"),
    path("lobbies/<id:game_id>/", lobby.show, name="lobby"),
    path("lobbies/<id:game_id>/edit/", lobby_setup.edit, name="edit"),
    path("lobbies/<id:game_id>/join/", lobby_actions.join, name="join"),
    path("lobbies/<id:game_id>/leave/", lobby_actions.leave, name="leave"),
    path("lobbies/<id:game_id>/bots/", lobby_actions.add_bot, name="add_bot"),
    path("lobbies/<id:game_id>/players/", lobby_actions.add_player, name="add_player"),
    path("lobbies/<id:game_id>/remove/<id:seat_id>/", lobby_actions.remove, name="remove"),
    path("lobbies/<id:game_id>/revoke/", lobby_actions.revoke_invite, name="revoke_invite"),
    path("lobbies/<id:game_id>/cancel/", lobby_actions.cancel, name="cancel"),
    path("lobbies/<id:game_id>/start/", lobby_actions.start, name="start"),
    path("invite/<slug:token>/", lobby.invited, name="invite"),
    path("play-now/", quick_start.play_now, name="play_now"),
    # Invitations by name, and rematches
    path("lobbies/<id:game_id>/invitations/", invitations.invite, name="invite_by_name"),
    path(
        "lobbies/<id:game_id>/invitations/<id:user_id>/withdraw/",
        invitations.withdraw,
        name="withdraw_invitation",
    ),
    path("lobbies/<id:game_id>/accept/", invitations.accept, name="accept_invitation"),
    path("lobbies/<id:game_id>/decline/", invitations.decline, name="decline_invitation"),
    path("games/<id:game_id>/rematch/", invitations.rematch, name="rematch"),
    # The board page
    path("games/<id:game_id>/", table.table, name="table"),
    path("games/<id:game_id>/act/", table.act, name="act"),
    path("games/<id:game_id>/refresh/", table.refresh, name="refresh"),
    path("games/<id:game_id>/resign/", table.resign, name="resign"),
    path("games/<id:game_id>/reach/", table.reach, name="reach"),
    path("games/<id:game_id>/words/", table.in_words, name="in_words"),
    path("games/<id:game_id>/log/", table.log, name="log"),
    path("games/<id:game_id>/help/", advice.advice, name="advice"),
    path("games/<id:game_id>/chat/", chat.lines, name="chat"),
    path("games/<id:game_id>/chat/say/", chat.say, name="chat_say"),
    path("games/<id:game_id>/chat/read/", chat.mark_read, name="chat_read"),
    path("games/<id:game_id>/chat/mute/", chat.mute, name="chat_mute"),
    # A player's plan, standing defence, notes and tags
    path("games/<id:game_id>/plan/", plans.plan, name="plan"),
    path("games/<id:game_id>/plan/drop/", plans.drop, name="drop_plan"),
    path("games/<id:game_id>/orders/", orders.page, name="orders"),
    path("games/<id:game_id>/orders/defence/", orders.defence, name="standing_defence"),
    path("games/<id:game_id>/orders/notes/", orders.notes, name="notes"),
    path("games/<id:game_id>/orders/tag/", orders.tag, name="tag"),
    path("games/<id:game_id>/next/", orders.next_game, name="next_game"),
    # Clocks, votes and absence
    path("games/<id:game_id>/clock/", include(clock_patterns)),
    path("substitute/<slug:token>/", substitutes.substitute, name="substitute"),
    path("vacation/", vacations.vacation, name="vacation"),
    path("vacation/end/", vacations.come_back, name="come_back"),
    # Looking back
    path("games/<id:game_id>/replay/", replays.replay, name="replay"),
    path("games/<id:game_id>/replay/reel/", replays.reel, name="reel"),
    path("games/<id:game_id>/replay/revoke/", replays.revoke_share, name="revoke_share"),
    path("games/<id:game_id>/record/", records.record, name="record"),
    path("games/<id:game_id>/fairness/", records.fairness, name="fairness"),
    path("games/import/", records.upload, name="import"),
    path("games/import/<id:game_id>/delete/", records.discard, name="delete_import"),
    # Rules and lessons
    path("rules/", rules.index, name="rules_index"),
    path("rules/<slug:ruleset>/", rules.rules, name="rules"),
    path("rules/<slug:ruleset>/aid/", rules.aid, name="aid"),
    path("learn/<slug:ruleset>/", lessons.exercise, name="lesson"),
    path("learn/<slug:ruleset>/<int:number>/", lessons.exercise, name="exercise"),
    path("learn/<slug:ruleset>/<int:number>/words/", lessons.in_words, name="exercise_in_words"),
    path("learn/<slug:ruleset>/<int:number>/reach/", lessons.reach, name="exercise_reach"),
    # Players, reports and blocks
    path("players/", profiles.leaderboard, name="leaderboard"),
    path("players/<id:user_id>/", profiles.profile, name="profile"),
    path("accounts/data/", my_data.my_data, name="my_data"),
    path("reports/", reports.mine, name="reports"),
    path("reports/new/", reports.report, name="report"),
    path("players/<id:user_id>/block/", reports.block, name="block"),
    path("players/<id:user_id>/unblock/", reports.unblock, name="unblock"),
    path("games/<id:game_id>/interventions/", reports.interventions, name="interventions"),
    # Notices
    path("notices/", notices.notice_settings, name="notice_settings"),
    path("notices/recent/", notices.recent, name="recent_notices"),
    path("notices/quiet-hours/", notices.quiet_hours, name="quiet_hours"),
    path("notices/browsers/", notices.add_browser, name="add_browser"),
    path("notices/webhooks/", notices.add_webhook, name="add_webhook"),
    path("notices/<id:destination_id>/", notices.choose, name="choose_notices"),
    path("notices/<id:destination_id>/test/", notices.trial, name="test_destination"),
    path("notices/<id:destination_id>/remove/", notices.remove, name="remove_destination"),
    path("unsubscribe/<str:key>/", notices.unsubscribe, name="unsubscribe"),
    path("manifest.webmanifest", web_app.manifest, name="manifest"),
    path("service-worker.js", web_app.service_worker, name="service_worker"),
]
