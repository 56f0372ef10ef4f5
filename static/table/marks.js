// The marks of a selection on the board: what can be taken up, where it can go, and at what cost.

import { svg } from "./icons.js";
import { board, facts, HEXES } from "./stage.js";
import { nameOf } from "./words.js";

const MARKS = ["can-pick", "can-target", "can-sink", "harmful", "picked", "chosen", "focus"];

const HEX_SHAPE = "m0-50.7 44 25.4v50.6l-44 25.4-44-25.4v-50.6z";
const shade = svg("path", { class: "shade" });
board.element.querySelector(".targets").prepend(shade);
const costs = board.overlay.appendChild(svg("g", { class: "costs", "aria-hidden": true }));

export function offeredHexes() {
  return HEXES.filter((hex) => board.hexes.get(hex).hasAttribute("role"));
}

export function paintBoard(selection) {
  const { subject, pending, asked, inspected, open } = selection;
  const marks = new Map();
  const mark = (hex, name) => marks.set(hex, [...(marks.get(hex) ?? []), name]);
  const ways = new Map();
  for (const choice of open) {
    const { target } = choice;
    if (target && target !== subject?.hex) ways.set(target, [...(ways.get(target) ?? []), choice]);
  }
  const isSafe = ({ isHarmful }) => !isHarmful;
  for (const { hex } of selection.subjects) mark(hex, "can-pick");
  for (const [hex, choices] of ways) {
    mark(hex, choices[0].verb === "sink" ? "can-sink" : "can-target");
    if (!choices.some(isSafe)) mark(hex, "harmful");
  }
  mark(asked?.hex ?? inspected ?? subject?.hex, "picked");
  mark(pending?.target, "chosen");
  mark(facts.focus, "focus");

  for (const [hex, target] of board.hexes) {
    const own = marks.get(hex) ?? [];
    for (const name of MARKS) target.classList.toggle(name, own.includes(name));
    offer(target, hex, own.some((name) => name.startsWith("can-")));
  }
  board.element.classList.toggle("is-choosing", ways.size > 0);
  // While there is a hex to choose, the others fall into shade. One path is cheaper than a style for each.
  const shaded = ways.size ? HEXES.filter((hex) => !marks.has(hex)).map((hex) => board.centreOf(hex)) : [];
  shade.setAttribute("d", shaded.map(({ x, y }) => `M${x} ${y}${HEX_SHAPE}`).join(""));
  const badges = subject?.hex ? [...ways] : [];
  costs.replaceChildren(...badges.map(([hex, choices]) => badge(hex, choices.filter(isSafe))));

  for (const piece of board.element.querySelectorAll("[data-piece].picked")) piece.classList.remove("picked");
  if (subject?.hex) board.figure(subject.figure)?.classList.add("picked");
}

// Dots, since a number would be taken for treasure. It sits above the heads of any pieces.
function badge(hex, safeWays) {
  const { x, y } = board.centreOf(hex);
  const transform = `translate(${x} ${y - 38})`;
  if (!safeWays.length) return svg("g", { transform, class: "harmful" }, svg("circle", { r: 14 }), svg("text", { y: 8 }, "!"));
  const cost = Math.min(...safeWays.map((way) => way.cost));
  const dots = Array.from({ length: cost }, (_, index) => svg("circle", { cx: 14 * (index - (cost - 1) / 2), r: 5.5 }));
  const pill = svg("rect", { x: -2 - 7 * cost, y: -9, width: 4 + 14 * cost, height: 18, rx: 9 });
  return svg("g", { transform, "data-cost": cost }, pill, ...dots);
}

// Arrow keys move among these, so none is a tab stop of its own.
function offer(target, hex, isOffered) {
  if (isOffered) {
    target.setAttribute("tabindex", "-1");
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", [hex, ...board.piecesOn(hex).map(nameOf)].join(", "));
  } else {
    target.removeAttribute("role");
    target.removeAttribute("aria-label");
  }
}
