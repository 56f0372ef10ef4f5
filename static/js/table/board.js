// Marks the selection on the board, and makes the marked hexes reachable by keyboard.

import { nameOf } from "./words.js";

const MARKS = ["can-pick", "can-target", "can-sink", "picked", "chosen", "focus"];
const targets = new Map([...document.querySelectorAll(".board .hex")].map((hex) => [hex.dataset.hex, hex]));

export const HEXES = [...targets.keys()];

export function onTap(tap) {
  for (const [hex, target] of targets) {
    target.addEventListener("click", () => tap(hex));
    target.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap(hex);
    });
  }
}

export function piecesOn(hex) {
  const drawn = [...document.querySelectorAll(`#h-${hex} [data-piece]`)];
  return drawn.map((element) => element.dataset.piece).filter((piece) => piece !== "more");
}

export function markRecent(hexes) {
  for (const [hex, target] of targets) target.classList.toggle("recent", hexes.includes(hex));
}

export function paintBoard(selection) {
  const { subject, pending, asked } = selection;
  const marks = new Map();
  const mark = (hex, name) => marks.set(hex, [...(marks.get(hex) ?? []), name]);
  for (const { hex } of selection.subjects) mark(hex, "can-pick");
  for (const { target, verb } of selection.open) mark(target, verb === "sink" ? "can-sink" : "can-target");
  mark(asked?.hex ?? subject?.hex, "picked");
  mark(pending?.target, "chosen");
  mark(document.getElementById("points").dataset.focus, "focus");

  for (const [hex, target] of targets) {
    const own = marks.get(hex) ?? [];
    for (const name of MARKS) target.classList.toggle(name, own.includes(name));
    offer(target, hex, own.some((name) => name.startsWith("can-")));
  }
  for (const piece of document.querySelectorAll(".board [data-piece].picked")) piece.classList.remove("picked");
  if (subject?.hex) document.querySelector(`#h-${subject.hex} > [data-piece="${subject.piece}"]`)?.classList.add("picked");
}

function offer(target, hex, isOffered) {
  if (isOffered) {
    target.setAttribute("tabindex", "0");
    target.setAttribute("role", "button");
    target.setAttribute("aria-label", [hex, ...piecesOn(hex).map(nameOf)].join(", "));
  } else {
    for (const name of ["tabindex", "role", "aria-label"]) target.removeAttribute(name);
  }
}
