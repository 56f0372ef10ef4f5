// Finds the fewest gestures that play each turn through the board's own input logic. For tests/benchmarks/taps.py.

import { readFileSync } from "node:fs";

import { offers } from "../../static/table/offers.js";
import { selectionAt } from "./position.js";

const MOST = 6;
const { hexes, turns } = JSON.parse(readFileSync(0));

/** How many of the bot's actions this plays. A route may take another path of the same length. */
function rowsPlayed(notation, rows) {
  const [made, meant] = [notation.split(","), rows.map(({ action }) => action)];
  const wanted = meant.slice(0, made.length);
  if (made.every((action) => action.startsWith("land"))) return [...made].sort().join() === [...wanted].sort().join() ? made.length : 0;
  const ends = (actions) => [actions[0].split(" ").slice(1, -1), actions.at(-1).split(" ")[0], actions.at(-1).split(" ").at(-1)].join();
  const isOnePiece = rows.slice(0, made.length).every(({ figure }) => figure === rows[0].figure);
  const isSame = made.join() === wanted.join() || (made.length > 1 && isOnePiece && ends(made) === ends(wanted));
  return isSame && wanted.length === made.length ? made.length : 0;
}

function gestures(selection, rows, { drags, isExact }) {
  const [{ figure, action }, { board }] = [rows[0], selection];
  const spot = (hex) => {
    const others = board.piecesOn(hex).filter((name) => name !== figure);
    const meant = board.piecesOn(hex).filter((name) => name === figure);
    return { hex, isTouch: true, pieces: isExact ? [...meant, ...others] : [...others, ...meant] };
  };
  const origin = board.placeOf(figure)?.on;
  const targets = rows.slice(0, 3).flatMap((row) => row.action.match(/[A-Z]\d+$/) ?? []);
  const dragTo = (end) => (one) => {
    const subject = one.liftable(spot(origin));
    if (!subject) return;
    one.take(subject);
    one.drop(end);
  };
  return [
    ...[origin, ...targets].filter(Boolean).map((hex) => (one) => one.tap(spot(hex))),
    ...offers(selection).map(({ key }) => (one) => offers(one).find((offer) => offer.key === key).press()),
    ...(action.startsWith("play") ? [(one) => one.tapCard(action.split(" ")[1])] : []),
    ...(drags && origin ? [...targets.map(spot), { point: { x: 0, y: 0 }, isTouch: true }].map(dragTo) : []),
  ];
}

/** By breadth: for each number of rows that one move can play, the fewest gestures. */
function waysOn(rows, hand) {
  const [fewest, seen] = [new Map(), new Set()];
  let frontier = [selectionAt({ hexes, ...rows[0].position })];
  for (let count = 1; count <= MOST; count++) {
    frontier = frontier.flatMap((from) => gestures(from, rows, hand).flatMap((gesture) => {
      const next = Object.assign(selectionAt({ places: {}, choices: "" }), from);
      next.send = ({ notation }) => (next.made = notation);
      gesture(next);
      const played = next.made ? rowsPlayed(next.made, rows) : 0;
      if (played && !fewest.has(played)) fewest.set(played, count);
      const state = [next.card, next.taken?.key, next.asked && `?${next.asked.hex}`, next.pending?.notation].join();
      return next.made || seen.has(state) || !seen.add(state) ? [] : next;
    }));
  }
  if (!fewest.size) throw new Error(`No gestures play ${rows[0].action}`);
  return fewest;
}

function cost(rows, hand) {
  const from = { [rows.length]: 0 };
  for (let row = rows.length - 1; row >= 0; row--) {
    from[row] = Math.min(...[...waysOn(rows.slice(row), hand)].map(([played, count]) => count + from[row + played]));
  }
  return from[0];
}

for (const drags of [true, false]) {
  for (const isExact of [true, false]) {
    const costs = turns.map((rows) => cost(rows, { drags, isExact }));
    const mean = costs.reduce((sum, one) => sum + one) / costs.length;
    const way = `${drags ? "Drags and taps" : "Taps alone"}, ${isExact ? "touching the piece that is meant" : "always touching another piece of its hex"}`;
    console.log(`  ${way}: a mean of ${mean.toFixed(1)}, and at most ${Math.max(...costs)}`);
  }
}
