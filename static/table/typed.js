// "Play in words": the list of actions and typed notation go the same way as a tap.

import { send } from "./line.js";

const details = document.getElementById("in-words");
const boardWords = document.getElementById("board-words");

// The list is out of date, and says so, until the last request for it has been answered.
function refresh() {
  if (!details.open) return;
  boardWords.ariaBusy = true;
  htmx.trigger(boardWords, "wanted");
}

boardWords.addEventListener("htmx:afterSettle", () => (boardWords.ariaBusy = boardWords.matches(".htmx-request")));

details.addEventListener("toggle", refresh);
document.body.addEventListener("table:changed", refresh);

// Until this is called they are ordinary forms, which work even if the board fails to start.
export function sendFormsAsMoves() {
  for (const form of details.querySelectorAll("form")) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send(new FormData(form).get("action"));
      if (form.id === "typed") form.elements.action.select();
    });
  }
}

// The list goes when the turn does, and would take the focus with it.
details.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (!target.contains(document.activeElement)) return;
  const restore = () => (details.querySelector("select") ?? details.querySelector("summary")).focus();
  details.addEventListener("htmx:afterSettle", restore, { once: true });
});

// A redrawn list would go back to its first action, which the next press would then play.
details.addEventListener("htmx:beforeSwap", () => {
  const chosen = details.querySelector("select")?.value;
  details.addEventListener("htmx:afterSwap", () => {
    const option = [...details.querySelectorAll("option")].find(({ value }) => value === chosen);
    if (option) option.selected = true;
  }, { once: true });
});
