"""Players, and their ratings."""

from typing import Annotated, Any, Literal

from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from msgspec.structs import asdict
from ninja import Query, Router

from accounts import names
from games.api import member_replies as of_members
from games.api import replies
from games.api.authentication import Caller
from games.api.openapi import gives
from games.engine import rulesets
from games.profiles import careers, leaders, members
from games.ratings import seasons

router = Router(tags=["Players"])

MAX_PAGE = 100_000

PageNumber = Annotated[int, Query(ge=1, le=MAX_PAGE, description="A `next_page`, to page on.")]
PartOfName = Annotated[
    str, Query(max_length=names.MAX_LENGTH, description="Any part, whatever its case and accents.")
]
SeasonKey = Annotated[
    str,
    Query(
        pattern=f"^(all|current|{seasons.PATTERN})$",
        description="`all` for all time, `current`, or a key such as `2031-Q1`.",
    ),
]


@router.get("/players", summary="Members", openapi_extra=gives(of_members.MemberListing))
def players(request: Caller, name: PartOfName = "", page: PageNumber = 1) -> HttpResponse:
    """Those who are around and then the rest, each by name, except those whom you have blocked."""
    found = _page(members.Roll(request.auth, name).pages(), page)
    listed = [of_members.member(*row) for row in found]
    return replies.respond(of_members.MemberListing(listed, _after(found)))


@router.get("/me", summary="Myself", openapi_extra=gives(of_members.Profile))
def me(request: Caller) -> HttpResponse:
    """The player whose token this is."""
    return player(request, request.auth.pk)


@router.get(
    "/players/{int:player_id}", summary="One player", openapi_extra=gives(of_members.Profile, 404)
)
def player(request: Caller, player_id: int) -> HttpResponse:
    """The figures on their profile."""
    user = members.with_ratings().get(pk=player_id)
    tallies = careers.tallies(user, request.auth)
    profile = of_members.Profile(
        **asdict(of_members.member(user, members.is_around(user, request.auth))),
        joined=f"{user.date_joined:%Y-%m}",
        careers={ruleset: of_members.career(tally) for ruleset, tally in tallies.items()},
    )
    return replies.respond(profile)


@router.get("/ratings", summary="Leaderboard", openapi_extra=gives(of_members.Leaderboard))
def ratings(
    request: Caller,
    ruleset: Literal[tuple(rulesets.CURRENT)],  # type: ignore[valid-type]
    season: SeasonKey = "all",
    page: PageNumber = 1,
) -> HttpResponse:
    """The best first."""
    words = {"all": None, "current": seasons.Season.current()}
    chosen = words[season] if season in words else seasons.Season.named(season)
    found = _page(leaders.pages(ruleset, chosen), page)
    held = seasons.so_far(ruleset)
    leaderboard = of_members.Leaderboard(
        ruleset=ruleset,
        season=chosen.key if chosen else None,
        seasons=[of_members.Season(one.key, one.first_day, one.last_day) for one in held],
        leaders=[
            of_members.Leader(place, replies.account(user), points, games)
            for place, user, points, games in leaders.on(found, ruleset, chosen)
        ],
        next_page=_after(found),
    )
    return replies.respond(leaderboard)


def _page(pages: "Paginator[Any]", number: int) -> "Page[Any]":
    """A list can shrink while it is read, so a page past its end is empty and no error."""
    return pages.page(number) if number <= pages.num_pages else Page([], number, pages)


def _after(page: "Page[Any]") -> int | None:
    return page.number + 1 if page.has_next() else None
