// What is drawn over the board to tell of the past: the seats' trails, and what a line points at.

import { kindOf, svg } from "../table/icons.js";
import { symbol } from "./motion.js";

const SHORT_OF_CENTRE = 27;

function placed(name, { x, y }, className, scale = 1) {
  const element = symbol(name, className);
  element.setAttribute("transform", `translate(${x} ${y}) scale(${scale})`);
  return element;
}

/** It stops short of the last centre, to leave the piece there in sight. */
function arrow(points, className) {
  const [before, last] = points.slice(-2);
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  const tip = { x: last.x - SHORT_OF_CENTRE * Math.cos(angle), y: last.y - SHORT_OF_CENTRE * Math.sin(angle) };
  const neck = { x: tip.x - 14 * Math.cos(angle), y: tip.y - 14 * Math.sin(angle) };
  const d = `M${[...points.slice(0, -1), neck].map(({ x, y }) => `${x} ${y}`).join("L")}`;
  const head = { d: "M3 0-22-15v30z", transform: `translate(${tip.x} ${tip.y}) rotate(${(angle * 180) / Math.PI})` };
  const start = { cx: points[0].x, cy: points[0].y, r: 9 };
  return svg("g", { class: `trail ${className}` }, svg("path", { d, class: "casing" }), svg("circle", start), svg("path", { ...head, class: "head" }), svg("path", { d }));
}

const routeOf = (board, hexes) => hexes.filter((hex, index) => hex !== hexes[index - 1]).map((hex) => board.centreOf(hex));

/** `colours` has each seat's. */
export function drawTrails(board, marks, colours) {
  const draw = ({ name, seat, piece, hex, path = [] }) => {
    const [colour, centre, route] = [colours[seat - 1][0], board.centreOf(hex), routeOf(board, path)];
    const isCreature = name === "go" && !colours.flat().includes(kindOf(piece));
    if (route.length > 1) return arrow(route, isCreature ? `${colour} steered` : colour);
    if (name === "sink") return placed("sunk", centre, colour);
    if (name === "rescue" && board.placeOf(piece)) return arrow([centre, board.placeOf(piece)], colour);
    if (name === "lose" || name === "wreck") return placed("struck", centre, "", 0.85);
    return ["place", "jump", "go"].includes(name) ? placed("visited", centre, colour) : [];
  };
  redraw(board.element.querySelector(".trails"), marks.flatMap(draw));
}

/** As `replaceChildren`, but what is there already stays, so that it need not be painted again. */
function redraw(layer, drawings) {
  for (const old of [...layer.children]) if (!drawings.some((drawing) => drawing.isEqualNode(old))) old.remove();
  drawings.forEach((drawing, index) => {
    const there = layer.children[index] ?? null;
    if (!drawing.isEqualNode(there)) layer.insertBefore(drawing, there);
  });
  while (layer.children[drawings.length]) layer.lastElementChild.remove();
}

/** Pointing at an element of `list` lights the pieces and hexes that it is about. */
export function lightOnPointing(board, list) {
  const layer = board.overlay.appendChild(svg("g", { class: "lights", "aria-hidden": true }));
  const light = (names) => {
    const hexes = names.filter((name) => board.hexes.has(name));
    const poses = names.map((name) => board.poseOf(name) ?? board.poseOf(`loss-${name}`)).filter(Boolean);
    const route = routeOf(board, hexes);
    layer.replaceChildren(
      ...(route.length > 1 ? [arrow(route, "")] : route.map((centre) => placed("visited", centre, ""))),
      ...poses.map(({ x, y, scale }) => svg("circle", { class: "lit", cx: x, cy: y, r: 62 * scale + 4 })),
    );
  };
  list.addEventListener("pointerover", ({ target }) => light(target.closest("[data-of]")?.dataset.of.split(" ") ?? []));
  // A finger leaves as soon as it is lifted, so its light stays until the next touch.
  list.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || light([]));
  document.addEventListener("pointerdown", ({ target }) => list.contains(target) || light([]));
}
