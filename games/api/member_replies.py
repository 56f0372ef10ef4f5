"""What the API says of people."""

from datetime import date, datetime

from msgspec import Struct

from accounts.models import User
from games.api.replies import Account, Summary
from games.profiles import careers


class Rating(Struct):
    points: int
    games: int
    is_provisional: bool


class Member(Account):
    is_around: bool
    """Also false for somebody who hides."""
    ratings: dict[str, Rating]
    """For each ruleset in which they have finished a rated game."""


class MemberListing(Struct):
    players: list[Member]
    next_page: int | None


class Career(Struct):
    """Finished games of one ruleset. A private one counts only if you played in it."""

    games: int
    wins: int
    par: float
    """The wins that an average player would have had at tables of the same sizes."""
    left_early: int
    mean_score: float | None
    best_score: int | None


class Profile(Member):
    joined: str
    """The year and month, such as `2031-03`."""
    careers: dict[str, Career]


class Leader(Struct):
    place: int
    player: Account
    points: int
    """Their rating, or their points in the season."""
    games: int


class Season(Struct):
    key: str
    first_day: date
    last_day: date


class Leaderboard(Struct):
    ruleset: str
    season: str | None
    """None for all time."""
    seasons: list[Season]
    """From the current one back to the first."""
    leaders: list[Leader]
    next_page: int | None


class SentInvitation(Struct):
    player: Account
    is_declined: bool
    may_withdraw: bool


class Invitations(Struct):
    """All of one lobby's."""

    invitations: list[SentInvitation]


class Invitation(Struct):
    id: int
    by: Account
    is_rematch: bool
    sent: datetime
    game: Summary


class InvitationListing(Struct):
    invitations: list[Invitation]
    next_before: int | None


def member(user: User, is_around: bool) -> Member:
    """The user must come from `members.with_ratings`."""
    ratings = {
        rating.ruleset: Rating(rating.points, rating.games, rating.games < careers.SETTLED_AFTER)
        for rating in user.ratings.all()
    }
    return Member(user.pk, user.username, user.is_bot, is_around, ratings)


def career(tally: careers.Tally) -> Career:
    return Career(
        tally.games, tally.wins, tally.par, tally.left, tally.mean_score, tally.best_score
    )
