"""The last round once more, as frames for the table's own board."""

from itertools import pairwise

from games.core.roster import Roster
from games.drawing.figures import change
from games.history.every_row import Snapshots
from games.history.playback import caption_at, scene_at
from games.history.viewpoints import Viewpoint
from games.screen.cues import last_round, rows_of
from games.screen.frames import draw_frame
from games.screen.recap import last_decision

MAX_ROWS = 200


def round_frames(rows: Snapshots, viewpoint: Viewpoint, roster: Roster) -> list[str]:
    """A whole board as the round began, and then each row. A longer absence is told in full."""
    rows = rows[-MAX_ROWS - 1 :]
    entries = [viewpoint.entry(snapshot) for snapshot in rows]
    view = viewpoint.sight(rows[-1]).view
    start = last_round(entries, view)[0].seq
    if viewpoint.seat and not view.result and viewpoint.seat not in view.resigned:
        start = min(start, last_decision(entries) or 0)
    rows = rows[max(start - rows[0].seq, 0) :]
    scenes = [scene_at(snapshot, viewpoint) for snapshot in rows]
    frames = [draw_frame(rows[0].seq, None, change(None, scenes[0]))]
    for now, (before, after) in zip(rows[1:], pairwise(scenes), strict=True):
        caption = caption_at(now, viewpoint, roster).draw()
        cues = rows_of([viewpoint.entry(now)], after.view)
        frames.append(draw_frame(now.seq, now.seq - 1, change(before, after), caption, rows=cues))
    return frames
