// A crowded hex, enlarged in a far corner of the board. A touch there counts as one on the hex itself.

import { gap } from "../board/board.js";
import { tileOn } from "../board/cues.js";
import { kindOf, svg } from "./icons.js";
import { board } from "./stage.js";

const TOO_SMALL = 0.38; // a piece of this scale cannot be read on a phone
const GROWTH = 3;
const RADIUS = 172;
const HEX_RADIUS = 51;

const { width, height } = board.overlay.viewBox.baseVal;
const MARGIN = RADIUS + 6;
const CORNERS = [MARGIN, width - MARGIN].flatMap((x) => [MARGIN, height - MARGIN].map((y) => ({ x, y })));

const lens = board.overlay.appendChild(svg("g", { class: "spots lens", "aria-hidden": true }));
let shown = null; // {hex, corner}

// A little above the middle, since a ship's mast rises out of its hex.
const focusOn = (hex) => ({ ...board.centreOf(hex), y: board.centreOf(hex).y - 5 });

/** It covers neither the hex nor any of the `targets`, and stays away if it would have to. */
export function paintLens(hex, targets) {
  const pieces = board.piecesOn(hex);
  const corner = pieces.some((name) => board.placeOf(name).scale < TOO_SMALL) && freeCorner(hex, targets);
  shown = corner ? { hex, corner } : null;
  if (!shown) return lens.replaceChildren();

  const centre = focusOn(hex);
  const enlarged = (name) => {
    const [copy, { x, y, scale }] = [board.figure(name).cloneNode(true), board.placeOf(name)];
    const size = scale * GROWTH;
    copy.setAttribute("transform", `matrix(${size} 0 0 ${size} ${corner.x + (x - centre.x) * GROWTH} ${corner.y + (y - centre.y) * GROWTH})`);
    return copy;
  };
  const isShip = (name) => kindOf(name) === "ship";
  const names = [tileOn(hex), ...pieces.sort((one, other) => isShip(other) - isShip(one))].filter((name) => board.placeOf(name));
  lens.replaceChildren(svg("circle", { cx: corner.x, cy: corner.y, r: RADIUS }), ...names.map(enlarged));
}

/** As `board.hit`, for the point of the hex that the lens shows at this one, if any. */
export function throughLens({ x, y }) {
  if (!shown || gap({ x, y }, shown.corner) > RADIUS) return null;
  const { hex, corner } = shown;
  const centre = focusOn(hex);
  const point = { x: centre.x + (x - corner.x) / GROWTH, y: centre.y + (y - corner.y) / GROWTH };
  return { point, hex, pieces: board.piecesNearest(point, hex), isEnlarged: true };
}

function freeCorner(hex, targets) {
  const centre = board.centreOf(hex);
  const isFree = (corner) => [hex, ...targets].every((one) => gap(corner, board.centreOf(one)) > RADIUS + HEX_RADIUS);
  return CORNERS.filter(isFree).sort((one, other) => gap(other, centre) - gap(one, centre))[0];
}
