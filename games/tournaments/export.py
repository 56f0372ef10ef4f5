"""The standings as CSV, with each round's points."""

from django.http import HttpResponse

from games.core import spreadsheets
from games.tournaments import scoring
from games.tournaments.sheet import Sheet
from games.tournaments.wording import rounded

COLUMNS = ["place", "name", "points", "opposition", "wins", "status", "final_place"]


def as_csv(sheet: Sheet) -> HttpResponse:
    by_round = {
        f"round_{one.number}": _earned(sheet, one.number)
        for one in sheet.rounds
        if not one.is_final
    }
    rows: list[list[object]] = [[*COLUMNS, *by_round]]
    for row in sheet.standings:
        entrant = sheet.entrants[row.player]
        figures = map(rounded, (row.points, row.opposition, row.wins))
        rounds = (earned.get(row.player, "") for earned in by_round.values())
        rows.append(
            [row.place, entrant.name, *figures, entrant.part, row.final_place or "", *rounds]
        )
    name = f"tournament-{sheet.tournament.pk}-standings.csv"
    return HttpResponse(
        spreadsheets.BYTE_ORDER_MARK + spreadsheets.lines(rows),
        content_type=spreadsheets.CONTENT_TYPE,
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _earned(sheet: Sheet, number: int) -> dict[int, float]:
    earned = dict.fromkeys(sheet.rounds[number - 1].byes, scoring.BYE)
    for table in sheet.tables[number]:
        if table.ending:
            earned.update(zip(table.entrants, scoring.points_at(table.played), strict=True))
    return {player: rounded(points) for player, points in earned.items()}
