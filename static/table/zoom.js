// The board grows inside its frame, which then scrolls: by pinch, wheel or button, and never by itself.

import { board } from "./stage.js";

const MOST = 3;

const button = document.getElementById("zoom");
const viewport = document.getElementById("viewport");

let zoom = 1;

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

button.hidden = false;
button.addEventListener("click", () => zoomTo(zoom > 1.01 ? 1 : 2));

board.surface.addEventListener("wheel", (event) => {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoomTo(zoom * Math.exp(-event.deltaY / 200), { x: event.clientX, y: event.clientY });
}, { passive: false });

let pinch = null;
const spread = ([one, other]) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
board.surface.addEventListener("touchstart", ({ touches }) => {
  pinch = touches.length === 2 ? zoom / spread(touches) : null;
}, { passive: true });
board.surface.addEventListener("touchmove", (event) => {
  if (!pinch || event.touches.length !== 2) return;
  if (event.cancelable) event.preventDefault();
  const [one, other] = event.touches;
  zoomTo(pinch * spread(event.touches), { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
}, { passive: false });

// A finger pans by scrolling. A mouse that holds no piece drags, and then its click is no tap.
let dragged = 0;
viewport.addEventListener("pointerdown", () => (dragged = 0));
viewport.addEventListener("pointermove", ({ pointerType, buttons, movementX, movementY }) => {
  if (pointerType !== "mouse" || !buttons || zoom === 1 || viewport.hasAttribute("data-holding")) return;
  dragged += Math.hypot(movementX, movementY);
  viewport.scrollBy(-movementX, -movementY);
});
board.element.addEventListener("click", (event) => dragged > 8 && event.stopImmediatePropagation(), { capture: true });
