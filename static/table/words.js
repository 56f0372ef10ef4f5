// The page's translated words, from games/wording/controls.py.

import { kindOf } from "./icons.js";

export const words = JSON.parse(document.getElementById("words").textContent);

export function fill(text, details) {
  return text.replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

/** As in games/wording/explorers.py. Only an explorer has one. */
export function letterOf(piece) {
  const [kind, { letters }] = [kindOf(piece), words];
  const index = Number(piece.slice(kind.length)) - 1;
  if (index < 0 || !words.colours.includes(kind)) return "";
  return (letters[Math.floor(index / letters.length) - 1] ?? "") + letters[index % letters.length];
}

export const nameOf = (piece) => `${words.names[kindOf(piece)]} ${letterOf(piece)}`.trim();
