from games.clocks import downtime, seating, stand_ins
from games.clocks.models import SubstituteLink, Vacation
from games.core import subscriptions
from games.core.models import FormerSitter
from games.core.subscriptions import Section

subscriptions.log_opened.append(downtime.note_what_is_owed)
subscriptions.player_moving.append(stand_ins.dismiss)
subscriptions.rows_appended += [stand_ins.resume_if_deserted, stand_ins.end_cover]
subscriptions.person_leaving.append(seating.give_up)
subscriptions.exported |= {
    "former_seats": Section(FormerSitter, "user", "seat__game seat__number"),
    "substitute_links": Section(SubstituteLink, "by", "seat__game seat__number created"),
    "vacations": Section(Vacation, "user", "starts ends"),
}
