// The drawn board: where its hexes are, what is on them, and the marks of a selection.

import { svg } from "./icons.js";
import { nameOf } from "./words.js";

const MARKS = ["can-pick", "can-target", "can-sink", "harmful", "picked", "chosen", "focus"];

export const board = document.querySelector(".board");
export const targets = new Map([...board.querySelectorAll(".hex")].map((hex) => [hex.dataset.hex, hex]));
export const HEXES = [...targets.keys()];

const costs = board.appendChild(svg("g", { class: "costs", "aria-hidden": true }));

export function centreOf(hex) {
  const target = targets.get(hex);
  return { x: Number(target.getAttribute("x")), y: Number(target.getAttribute("y")) };
}

export function piecesOn(hex) {
  const drawn = [...board.querySelectorAll(`#h-${hex} [data-piece]`)];
  return drawn.map((element) => element.dataset.piece).filter((piece) => piece !== "more");
}

export function offeredHexes() {
  return HEXES.filter((hex) => targets.get(hex).hasAttribute("role"));
}

export function markRecent(hexes) {
  for (const [hex, target] of targets) target.classList.toggle("recent", hexes.includes(hex));
}

export function paintBoard(selection) {
  const { subject, pending, asked, open } = selection;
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
  mark(asked?.hex ?? subject?.hex, "picked");
  mark(pending?.target, "chosen");
  mark(document.getElementById("points").dataset.focus, "focus");

  for (const [hex, target] of targets) {
    const own = marks.get(hex) ?? [];
    for (const name of MARKS) target.classList.toggle(name, own.includes(name));
    offer(target, hex, own.some((name) => name.startsWith("can-")));
  }
  const badges = subject?.hex ? [...ways] : [];
  costs.replaceChildren(...badges.map(([hex, choices]) => badge(hex, choices.filter(isSafe))));

  for (const piece of board.querySelectorAll("[data-piece].picked")) piece.classList.remove("picked");
  if (subject?.hex) board.querySelector(`#h-${subject.hex} > [data-piece="${subject.piece}"]`)?.classList.add("picked");
}

function badge(hex, safeWays) {
  const { x, y } = centreOf(hex);
  const text = safeWays.length ? Math.min(...safeWays.map(({ cost }) => cost)) : "!";
  const attributes = { transform: `translate(${x} ${y + 34})`, class: safeWays.length ? "" : "harmful" };
  return svg("g", attributes, svg("circle", { r: 14 }), svg("text", { y: 8 }, text));
}

// Arrow keys move among these, so none is a tab stop of its own.
function offer(target, hex, isOffered) {
  target.setAttribute("tabindex", "-1");
  if (isOffered) {
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", [hex, ...piecesOn(hex).map(nameOf)].join(", "));
  } else {
    target.removeAttribute("role");
    target.removeAttribute("aria-label");
  }
}
