from games.clocks import downtime, halts, links, review, seating, stand_ins, suspensions, votes
from games.clocks.models import SubstituteLink, Vacation
from games.core import subscriptions
from games.core.models import FormerSitter
from games.core.subscriptions import Section
from games.inbox import waits

subscriptions.log_opened.append(downtime.note_what_is_owed)
subscriptions.player_moving.append(stand_ins.dismiss)
subscriptions.rows_appended += [
    halts.keep_held_game_open,
    halts.resume_if_deserted,
    stand_ins.end_cover,
    suspensions.follow_arrival,
]
subscriptions.log_settled += [links.end_on_return, review.follow_rows]
subscriptions.guest_handed_over.append(seating.hand_over)
subscriptions.person_leaving.append(seating.give_up)
subscriptions.exported |= {
    "former_seats": Section(FormerSitter, "user", "seat__game seat__number until why"),
    "substitute_links": Section(SubstituteLink, "by", "seat__game seat__number created end"),
    "vacations": Section(Vacation, "user", "starts ends"),
}
waits.finders.append(votes.waiting_on)
