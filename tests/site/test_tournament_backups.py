"""Between real commands: from SQLite to the suite's kind of database."""

from tests.servers import Server
from tests.site.test_backups import contents, run

MID_ROUND = """
from games.matchmaking import alerts, searches
from games.tournaments import organising
from tests.presence.sightings import arrive
from tests.tournaments import clubs
cup = clubs.started(5, rounds=2, size=2, options=("two_colours",), has_final=True)
clubs.win(clubs.table(cup))
organising.extend(cup.pk, cup.organiser, 5, "Zoë was late.")
searches.begin(cup.organiser, searches.Wish("survive", "days"))
alerts.ask(cup.organiser, "escape", "live")
arrive(cup.organiser)
"""
TO_THE_END = """
from games.tournaments.models import Tournament
from tests.tournaments import clubs
cup = Tournament.objects.get()
for _round in range(3):
    clubs.play_round(cup)
later = clubs.opened(0, cup.organiser)
print(clubs.sheet(cup).tournament.status, sum(clubs.points(cup).values()), later.pk)
"""
KEPT = ("tournament", "entrant", "round", "roundtable", "tournamentevent", "search", "tablealert")


def test_a_tournament_that_is_restored_in_mid_round_plays_on_to_its_end(tmp_path, database_url):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new", DATABASE_URL=database_url)
    old.furnish()
    run(old, "migrate")
    old.shell(MID_ROUND)
    run(old, "backup", tmp_path / "before")
    run(new, "restore", tmp_path / "before")
    run(new, "backup", tmp_path / "after")
    before, after = (contents(tmp_path / name)[1] for name in ("before", "after"))
    for table in (f"games.{name}" for name in KEPT):
        assert after[table] == before[table] != []
    # Each of the two rounds has two wins and a bye.
    assert new.shell(TO_THE_END).split() == ["finished", "18", "2"]
