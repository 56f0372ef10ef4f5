// Keeps the reader's place while lines arrive, counts the unread on the tab, and marks them read
// once they can be seen.

import { hasArrived, memory } from "../site/drafts.js";
import { distanceTo, placeAmong } from "./place.js";

const NEAR_END_PX = 8;

const byId = (id) => document.getElementById(id);
const [pane, form, badge, newer] = ["chat-lines", "chat-form", "unread", "chat-newer"].map(byId);
const tab = document.querySelector("[name=tab][value=chat]");
const [PLACE, IS_OPEN] = ["place", "open"].map((key) => `${key} ${pane.dataset.read}`);

// Undefined for a reader who is at the end, and so follows the talk.
let place = memory.recall(PLACE);

const isShown = () => pane.clientHeight > 0;

function measure() {
  const edge = pane.getBoundingClientRect().top;
  return [...pane.querySelectorAll("li")].map((line) => {
    const { top, bottom } = line.getBoundingClientRect();
    return { id: Number(line.dataset.line), top: top - edge, bottom: bottom - edge };
  });
}

function notePlace() {
  if (!isShown()) return;
  // The pane is reversed, so it is scrolled from the end, by a negative amount.
  place = pane.scrollTop > -NEAR_END_PX ? undefined : placeAmong(measure());
  memory.keep(PLACE, place);
}

function returnToPlace() {
  if (isShown()) pane.scrollTop += place ? distanceTo(place, measure()) : pane.scrollHeight;
  count();
}

function goToEnd() {
  place = undefined;
  memory.keep(PLACE);
  returnToPlace();
}

function count() {
  const chat = pane.querySelector(".chat").dataset;
  if (chat.unread > 0 && !place && isShown() && !document.hidden) {
    chat.unread = 0;
    htmx.ajax("POST", pane.dataset.read, { source: badge, swap: "none" }).catch(() => {});
  }
  badge.textContent = chat.unread;
  badge.hidden = newer.hidden = chat.unread === "0";
  form.hidden = "deserted" in chat;
}

pane.addEventListener("scroll", () => {
  notePlace();
  count();
});
pane.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!hasArrived(detail.xhr)) detail.shouldSwap = false;
  notePlace();
});
pane.addEventListener("htmx:afterSwap", ({ detail }) => {
  const hasSpoken = detail.requestConfig.elt === form && !detail.xhr.getResponseHeader("X-Refused");
  if (hasSpoken) goToEnd();
  else returnToPlace();
});
// A refusal pushes the field down. This runs after drafts.js has written its own.
document.addEventListener("htmx:afterRequest", ({ target }) => {
  if (target === form && byId("chat-refusal").textContent) form.scrollIntoView({ block: "nearest" });
});
newer.addEventListener("click", () => {
  goToEnd();
  pane.focus();
});
// A pane that was behind another tab has lost its scroll position.
new ResizeObserver(returnToPlace).observe(pane);
document.addEventListener("visibilitychange", count);

document.addEventListener("change", ({ target }) => target.name === tab.name && memory.keep(IS_OPEN, tab.checked));
if (memory.recall(IS_OPEN)) {
  tab.checked = true;
  tab.dispatchEvent(new Event("change", { bubbles: true }));
}
