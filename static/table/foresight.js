// Shows a move before the server has it: under the finger, while it waits to be confirmed, and on its way.

import { tileOn } from "../board/cues.js";
import { kindOf, svg } from "./icons.js";
import { board, ownColours } from "./stage.js";

// A finger hides a whole hex, so the piece rides above it and the ring is wider than it.
const UNDER_A_FINGER = { growth: 1.8, lift: 95, ring: 100 };
const UNDER_A_POINTER = { growth: 1.2, lift: 0, ring: 54 };

const ring = board.overlay.appendChild(svg("circle", { class: "aim", "aria-hidden": true }));
let foreseen;

const figuresOf = ({ figure, hex }) => (kindOf(figure) === "ship" ? [figure, ...board.crewOn(hex)] : [figure]);

/** Without a choice, it takes back the last. The next frame does that too. */
export function foresee(choice, { isSent = false } = {}) {
  // A tile's ring says enough until it is confirmed, and moving a tile repaints the island.
  if (choice?.verb === "sink" && !isSent) return;
  if (choice?.notation === foreseen) return;
  if (foreseen) board.settle();
  foreseen = choice?.notation;
  const { verb, subject, target } = choice ?? {};
  if (!target) return;
  if (subject?.hex) board.foresee(figuresOf(subject), target);
  else if (verb === "sink") board.show(tileOn(target), { ...board.placeOf(tileOn(target)), scale: 0.92 });
  else board.foreseeNew(verb === "launch" ? "ship" : (subject?.piece ?? ownColours()[0]), target);
}

/** For when the board has been made true. */
export function forget() {
  foreseen = undefined;
}

export function carry(subject, { point, hex, isTouch }, ways) {
  const { growth, lift, ring: r } = isTouch ? UNDER_A_FINGER : UNDER_A_POINTER;
  const lead = board.placeOf(subject.figure);
  for (const name of figuresOf(subject)) {
    const { on, x, y, scale } = board.placeOf(name);
    const by = (growth * Math.max(lead.scale, 0.76)) / lead.scale;
    board.show(name, { on, x: point.x + (x - lead.x) * by, y: point.y - lift + (y - lead.y) * by, scale: scale * by }, { duration: 0 });
  }
  if (!ways.length) return stopAiming();
  const { x: cx, y: cy } = board.centreOf(hex);
  for (const [name, value] of Object.entries({ cx, cy, r })) ring.setAttribute(name, value);
  ring.classList.toggle("harmful", ways.every(({ isHarmful }) => isHarmful));
}

export function stopAiming() {
  ring.removeAttribute("r");
}
