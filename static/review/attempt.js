// Another try is the ordinary table, with the coach's verdict at its end.

import "../table/main.js";

const table = document.getElementById("table");

// The server keeps nothing, so a question about routes must say what has been played.
table.addEventListener("htmx:oobAfterSwap", () => {
  const reach = new URL(table.dataset.reach, location.href);
  reach.searchParams.set("played", document.getElementById("played").value);
  table.dataset.reach = reach.href;
});

table.addEventListener("htmx:load", ({ target }) => target.matches(".verdict") && target.querySelector(".button")?.focus());
