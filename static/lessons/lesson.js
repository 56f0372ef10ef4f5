// A lesson is the ordinary table, with a spotlight on its goal and a verdict at its end.

import { svg } from "../table/icons.js";
import { board } from "../table/stage.js";
import "../table/main.js";

const table = document.getElementById("table");

const { x, y } = board.centreOf(table.dataset.spotlight);
board.overlay.append(svg("circle", { class: "spotlight", cx: x, cy: y, r: 58, "aria-hidden": true }));

// The server keeps nothing, so a question about routes must say what has been played.
table.addEventListener("htmx:oobAfterSwap", () => {
  const played = document.getElementById("played").value;
  table.dataset.reach = `${table.dataset.reach.split("?")[0]}?${new URLSearchParams({ played })}`;
});

document.body.addEventListener("table:changed", () => document.querySelector(".verdict .button")?.focus());
