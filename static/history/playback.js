// Shows any row of the game from drawings that are fetched once. games/history/playback.py makes them.

import { readRow } from "../board/cues.js";
import { parse, readPlace } from "../board/frame.js";

const ROUND_ROWS = 80;

const stateAt = (track, at) => track.findLast(([from]) => from <= at) ?? [];

/** Gives `show`, which is for a job of the theatre's queue. A step forward is acted out. */
export async function loadPlayback(url, theatre, shownAt) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The playback did not load: ${response.status}`);
  const { drawings, parts, figures, rows: packed } = await response.json();
  const rows = packed.map(readRow);

  function changeTo(at) {
    const change = { drawings: new Map(), places: new Map(), gone: [] };
    for (const [name, track] of Object.entries(figures)) {
      const [[was], [from, drawing, place]] = [stateAt(track, shownAt), stateAt(track, at)];
      if (from === was) continue;
      if (place) {
        change.drawings.set(name, parse(`<svg>${drawings[drawing]}</svg>`)[0].firstChild);
        change.places.set(name, readPlace(place));
      } else {
        change.gone.push(name);
      }
    }
    return change;
  }

  return async function show(at) {
    await theatre.perform(at === shownAt + 1 ? [rows[at]] : [], changeTo(at));
    theatre.trace(rows.slice(Math.max(0, at - ROUND_ROWS), at + 1), { afresh: true });
    for (const [id, track] of Object.entries(parts)) {
      const [, drawing] = stateAt(track, at);
      if (drawing !== stateAt(track, shownAt)[1]) document.getElementById(id).outerHTML = drawings[drawing];
    }
    shownAt = at;
  };
}
