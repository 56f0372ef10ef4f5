// The marks of a selection on the board: what can be taken up, where it can go, and at what cost.

import { svg } from "./icons.js";
import { paintLens } from "./lens.js";
import { board, facts, HEXES } from "./stage.js";
import { nameOf } from "./words.js";

const HEX_SHAPE = "m0-50.7 44 25.4v50.6l-44 25.4-44-25.4v-50.6z";
const shade = svg("path", { class: "shade" });
board.element.querySelector(".targets").prepend(shade);
const costs = board.overlay.appendChild(svg("g", { class: "costs", "aria-hidden": true }));

const marked = new Map(); // the elements that have each mark
let offered = [];

export const offeredHexes = () => offered;

const targetsOf = (hexes) => hexes.map((hex) => board.hexes.get(hex)).filter(Boolean);
const pickedHex = ({ asked, inspected, subject }) => asked?.hex ?? inspected ?? subject?.hex;

function markOnly(name, elements) {
  for (const element of marked.get(name) ?? []) element.classList.toggle(name, elements.includes(element));
  for (const element of elements) element.classList.toggle(name, true);
  marked.set(name, elements);
}

/** Only what has been taken up or chosen, which is quick to paint. */
export function paintHeld(selection) {
  const { subject, pending } = selection;
  const figure = subject?.hex && board.figure(subject.figure);
  markOnly("picked", [...targetsOf([pickedHex(selection)]), ...(figure ? [figure] : [])]);
  markOnly("chosen", targetsOf([pending?.target]));
}

export function paintBoard(selection) {
  const { subject, subjects, pending, open } = selection;
  const ways = new Map();
  for (const choice of open) {
    const { target } = choice;
    if (target && target !== subject?.hex) ways.set(target, [...(ways.get(target) ?? []), choice]);
  }
  const isSafe = ({ isHarmful }) => !isHarmful;
  const reached = (test) => targetsOf([...ways.keys()].filter((hex) => test(ways.get(hex))));
  const picks = subjects.map(({ hex }) => hex);
  paintHeld(selection);
  markOnly("can-pick", targetsOf(picks));
  markOnly("can-target", reached(([{ verb }]) => verb !== "sink"));
  markOnly("can-sink", reached(([{ verb }]) => verb === "sink"));
  markOnly("harmful", reached((choices) => !choices.some(isSafe)));
  markOnly("focus", targetsOf([facts.focus]));
  offer(HEXES.filter((hex) => ways.has(hex) || picks.includes(hex)));

  board.element.classList.toggle("is-choosing", ways.size > 0);
  // While there is a hex to choose, the others fall into shade. One path is cheaper than a style for each.
  const lit = new Set([...offered, pickedHex(selection), pending?.target, facts.focus]);
  const shaded = ways.size ? HEXES.filter((hex) => !lit.has(hex)).map((hex) => board.centreOf(hex)) : [];
  shade.setAttribute("d", shaded.map(({ x, y }) => `M${x} ${y}${HEX_SHAPE}`).join(""));
  const badges = subject?.hex ? [...ways] : [];
  costs.replaceChildren(...badges.map(([hex, choices]) => badge(hex, choices.filter(isSafe))));
  paintLens(pickedHex(selection), [...ways.keys()]);
}

// Dots, since a number would be taken for treasure. It sits above the heads of any pieces.
function badge(hex, safeWays) {
  const { x, y } = board.centreOf(hex);
  if (!safeWays.length) return svg("g", { class: "harmful" }, svg("circle", { cx: x, cy: y - 38, r: 14 }), svg("text", { x, y: y - 30 }, "!"));
  const cost = Math.min(...safeWays.map((way) => way.cost));
  const first = `M${x - 7 * (cost - 1)} ${y - 38}`;
  const pill = svg("path", { class: "pill", d: `${first}h${14 * (cost - 1)}` });
  return svg("g", { "data-cost": cost }, pill, svg("path", { d: `${first}h0${"m14 0h0".repeat(cost - 1)}` }));
}

// Arrow keys move among these, so none is a tab stop of its own.
function offer(hexes) {
  for (const target of targetsOf(offered.filter((hex) => !hexes.includes(hex)))) {
    target.removeAttribute("role");
    target.removeAttribute("aria-label");
  }
  for (const hex of hexes) {
    const target = board.hexes.get(hex);
    // Setting it again on the hex that has the focus would have the browser work out all styles at once.
    if (!target.hasAttribute("tabindex")) target.setAttribute("tabindex", "-1");
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", [hex, ...board.piecesOn(hex).map(nameOf)].join(", "));
  }
  offered = hexes;
}
