// Turns clicks, touches and keys on the board into taps on hexes.

import { offeredHexes } from "./marks.js";
import { board } from "./stage.js";

const REACH = 22; // px: with this much slack, even a small hex is a 44 px target for a finger
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const least = (hexes, measure) => [...hexes].sort((one, other) => measure(one) - measure(other))[0];

export function onTap(tap) {
  // In Safari before 18.2 and Firefox before 129, a click does not say what made it.
  let pointer = null;
  board.element.addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType));
  board.element.addEventListener("click", (event) => {
    const hex = (pointer === "touch" && offeredNear(event)) || event.target.dataset.hex;
    pointer = null;
    if (hex) tap(hex);
  });
  document.getElementById("viewport").addEventListener("keydown", (event) => {
    const { hex } = event.target.dataset;
    if (event.key in ARROWS) board.hexes.get(nextOffered(hex, ARROWS[event.key]))?.focus();
    else if (hex && [" ", "Enter"].includes(event.key)) tap(hex);
    else return;
    event.preventDefault();
  });
}

function offeredNear({ clientX, clientY, target }) {
  const offered = offeredHexes();
  if (offered.includes(target.dataset.hex)) return null;
  const gap = (hex) => {
    const { x, y, width, height } = board.hexes.get(hex).getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const nearest = least(offered, gap);
  return nearest && gap(nearest) <= REACH ? nearest : null;
}

// Left and right go through them all in reading order; up and down go by the map.
function nextOffered(hex, [across, down]) {
  const offered = offeredHexes();
  if (!hex) return offered[0];
  const from = board.centreOf(hex);
  const distance = (other) => Math.hypot(board.centreOf(other).x - from.x, board.centreOf(other).y - from.y);
  if (!offered.includes(hex)) return least(offered, distance);
  if (across) return offered.at((offered.indexOf(hex) + across) % offered.length);
  return least(offered.filter((other) => (board.centreOf(other).y - from.y) * down > 0), distance);
}
