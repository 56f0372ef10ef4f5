from accounts.guests import guest_signed_in, guest_signing_in
from accounts.models import FormerName, Token
from games.core import subscriptions
from games.core.models import Game, Seat
from games.core.subscriptions import Section
from games.privacy import guests

subscriptions.exported |= {
    "former_names": Section(FormerName, "user", "name"),
    "seats": Section(Seat, "user", "game game__name game__ruleset game__status number joined"),
    "hosted": Section(Game, "host", "id name ruleset options status is_public created"),
    "tokens": Section(Token, "user", "name created last_used"),
}

guest_signing_in.connect(guests.protect_seats)
guest_signed_in.connect(guests.hand_over)
