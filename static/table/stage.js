// This page's board, and what the page knows of the row that it shows.

import { readFrame } from "../board/frame.js";
import { Theatre } from "../board/theatre.js";

const drawn = readFrame([document.getElementById("seq")]);
const colours = JSON.parse(document.getElementById("colours").textContent);

export const theatre = new Theatre(document.querySelector(".board"), drawn.change.places, colours);
export const { board, queue } = theatre;
export const HEXES = [...board.hexes.keys()];

/** As `Screen.facts` in games/screen/screen.py, with the `seq` of their row. */
export const facts = { seq: drawn.seq, ...drawn.facts };
export const ownColours = () => colours[facts.viewer - 1] ?? [];

theatre.trace(drawn.rows);
