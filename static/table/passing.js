// On a shared device, clears away what a seat typed or asked for once the decision has passed on.
// The server's frame does the same for the board, the hand, the log and the recap.

import { facts } from "./stage.js";

const byId = (id) => document.getElementById(id);
let holder = facts.viewer;

function clearAway() {
  // An answer that is on its way was made for the seat that asked.
  for (const part of [byId("advice"), byId("board-words")]) {
    htmx.trigger(part, "htmx:abort");
    part.replaceChildren();
  }
  for (const field of document.querySelectorAll('#table input[name="action"]')) field.value = "";
  for (const id of ["banner", "announcer"]) byId(id).replaceChildren();
}

function offerToResign(section) {
  const form = section.querySelector("form");
  section.hidden = !holder;
  form.action = `${new URL(form.action).pathname}?holder=${holder ?? ""}`;
}

// Captured, so that it comes before the listeners that ask for those parts afresh.
document.addEventListener("table:changed", ({ detail: { viewer } }) => {
  if (viewer === holder) return;
  if (holder) clearAway();
  holder = viewer;
  if (byId("resign")) offerToResign(byId("resign"));
}, { capture: true });
