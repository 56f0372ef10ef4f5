// Turns pointers and keys on the board into taps and drags, at the spots that selection.js takes.

import { throughLens } from "./lens.js";
import { offeredHexes } from "./marks.js";
import { board } from "./stage.js";

const REACH = 22; // px: with this much slack, even a small hex is a 44 px target for a finger
const DRAG = 14; // px: anything shorter is a tap that slipped
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const viewport = document.getElementById("viewport");
const least = (hexes, measure) => [...hexes].sort((one, other) => measure(one) - measure(other))[0];

/**
 * `stamp()` names what the board shows. `tap` is given a spot and the stamp from when it was pressed.
 * `grip(spot)` gives nothing, or a drag with `lift`, `move`, `drop` and `cancel`.
 */
export function listen({ stamp, tap, grip }) {
  let press = null;
  const letGo = () => {
    if (press?.drag && press.isLifted) press.drag.cancel();
    if (press) press.drag = null;
    viewport.toggleAttribute("data-holding", false);
  };

  board.element.addEventListener("pointerdown", (event) => {
    letGo();
    // In Safari before 18.2 and Firefox before 129, a click does not say what made it.
    const spot = withSlack(asSeen(spotOf(event, event.pointerType === "touch")));
    const drag = event.isPrimary && !event.button ? grip(spot) : null;
    press = { spot, drag, stamp: stamp(), x: event.clientX, y: event.clientY, isLifted: false };
    viewport.toggleAttribute("data-holding", Boolean(drag));
  });
  const isFar = ({ clientX, clientY }) => Math.hypot(clientX - press.x, clientY - press.y) >= DRAG;
  addEventListener("pointermove", (event) => {
    if (!press?.drag || !(press.isLifted || isFar(event))) return;
    if (!press.isLifted) press.drag.lift();
    press.isLifted = true;
    press.drag.move(spotOf(event, press.spot.isTouch));
  });
  addEventListener("pointerup", (event) => {
    if (press?.drag && press.isLifted && isFar(event) && isInFrame(event)) {
      press.drag.drop(asSeen(spotOf(event, press.spot.isTouch)));
      press.drag = null;
    } else if (press?.hasSlipped && !press.isLifted) {
      // A browser may send no click for a touch that was kept from scrolling.
      press.isSpent = true;
      tap(press.spot, press.stamp);
    }
    letGo();
  });
  addEventListener("pointercancel", letGo);
  // WebKit would select the page's text once a piece is carried off the board.
  addEventListener("selectstart", (event) => press?.drag && event.preventDefault());
  // A finger on a piece carries it. Anywhere else it scrolls.
  board.surface.addEventListener("touchmove", (event) => {
    if (!press?.drag || !event.cancelable) return;
    event.preventDefault();
    press.hasSlipped = true;
  }, { passive: false });

  board.element.addEventListener("click", ({ detail, target }) => {
    // A screen reader clicks without pressing.
    if (!press || !detail) tap({ hex: target.dataset.hex }, stamp());
    else if (!press.isLifted && !press.isSpent) tap(press.spot, press.stamp);
    press = null;
  });
  viewport.addEventListener("keydown", (event) => {
    const { hex } = event.target.dataset;
    if (event.key in ARROWS) board.hexes.get(nextOffered(hex, ARROWS[event.key]))?.focus();
    else if (!hex || ![" ", "Enter"].includes(event.key)) return;
    else if (!event.repeat) tap({ hex }, stamp());
    event.preventDefault();
  });
}

const spotOf = ({ clientX, clientY }, isTouch) => ({ ...board.hit(clientX, clientY), isTouch });
const asSeen = (spot) => ({ ...spot, ...throughLens(spot.point) });

// A zoomed board goes on unseen beyond its frame.
function isInFrame({ clientX, clientY }) {
  const { left, right, top, bottom } = viewport.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

function withSlack(spot) {
  const offered = offeredHexes();
  if (!spot.isTouch || spot.isEnlarged || offered.includes(spot.hex)) return spot;
  const gap = (hex) => Math.hypot(board.centreOf(hex).x - spot.point.x, board.centreOf(hex).y - spot.point.y);
  const hex = least(offered, gap);
  return hex && gap(hex) * board.overlay.getScreenCTM().a <= REACH ? { ...spot, hex, pieces: board.piecesOn(hex) } : spot;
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
