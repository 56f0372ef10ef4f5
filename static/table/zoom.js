// The board grows inside its frame, which then scrolls: by pinch, wheel or button, and by itself
// when a choice is to be made among hexes too small for a finger.

import { prefers } from "./preferences.js";
import { board } from "./stage.js";

const MOST = 3;
const TARGET = 46; // px

const button = document.getElementById("zoom");
const viewport = document.getElementById("viewport");

let zoom = 1;
let isManual = false; // the player set this zoom, so nothing else may change it

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

// Whatever is under the point stays under it.
function zoomTo(wanted, point = middleOf(viewport.getBoundingClientRect())) {
  const frame = viewport.getBoundingClientRect();
  const [x, y] = [point.x - frame.x, point.y - frame.y];
  const growth = Math.min(MOST, Math.max(1, wanted)) / zoom;
  const [left, top] = [(viewport.scrollLeft + x) * growth - x, (viewport.scrollTop + y) * growth - y];
  zoom *= growth;
  viewport.style.setProperty("--zoom", zoom);
  viewport.scrollTo(left, top);
  button.ariaPressed = zoom > 1.01;
}

function zoomByHand(wanted, point) {
  zoomTo(wanted, point);
  isManual = zoom > 1.01;
}

let framed = "";

export function frameChoice(hexes) {
  if (isManual || framed === hexes.join()) return;
  framed = hexes.join();
  const needed = (TARGET * zoom) / board.hexes.get("G6").getBoundingClientRect().width;
  if (!hexes.length || !prefers("follow") || needed <= 1) return zoomTo(1);
  zoomTo(needed);
  const boxes = hexes.map((hex) => board.hexes.get(hex).getBoundingClientRect());
  const frame = viewport.getBoundingClientRect();
  const [left, right] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  const [top, bottom] = [Math.min(...boxes.map((box) => box.top)), Math.max(...boxes.map((box) => box.bottom))];
  // Better small than out of sight.
  if (right - left > frame.width + TARGET / 2 || bottom - top > frame.height + TARGET / 2) return zoomTo(1);
  viewport.scrollBy((left + right) / 2 - middleOf(frame).x, (top + bottom) / 2 - middleOf(frame).y);
}

button.hidden = false;
button.addEventListener("click", () => zoomByHand(zoom > 1.01 ? 1 : 2));

viewport.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomByHand(zoom * Math.exp(-event.deltaY / 200), { x: event.clientX, y: event.clientY });
}, { passive: false });

let pinch = null;
const spread = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
viewport.addEventListener("touchstart", ({ touches }) => {
  pinch = touches.length === 2 ? zoom / spread(touches) : null;
}, { passive: true });
viewport.addEventListener("touchmove", (event) => {
  if (!pinch || event.touches.length !== 2) return;
  if (event.cancelable) event.preventDefault();
  const [one, other] = event.touches;
  zoomByHand(pinch * spread(event.touches), { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
}, { passive: false });

// A finger pans by scrolling. A mouse drags, and then its click is no tap.
let dragged = 0;
viewport.addEventListener("pointerdown", () => (dragged = 0));
viewport.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
  if (pointerType !== "mouse" || !buttons || zoom === 1) return;
  dragged += Math.hypot(movementX, movementY);
  viewport.scrollBy(-movementX, -movementY);
});
board.element.addEventListener("click", (event) => dragged > 8 && event.stopImmediatePropagation(), { capture: true });
