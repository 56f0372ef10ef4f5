// Draws my private tags on the explorers, again whenever the board or the list of tags changes.

import { svg } from "../table/icons.js";

const spots = document.querySelector(".board .spots");

function paint() {
  const listed = [...document.querySelectorAll("#tags [data-tag]")];
  const tags = new Map(listed.map(({ value, dataset }) => [value, dataset.tag]));
  for (const piece of spots.querySelectorAll("g[data-piece]")) {
    const [drawn, tag] = [piece.querySelector(".private-tag"), tags.get(piece.dataset.piece)];
    if (drawn?.textContent === tag) continue;
    drawn?.remove();
    if (tag) piece.append(svg("text", { class: "private-tag", x: -14, y: -22 }, tag));
  }
}

new MutationObserver(paint).observe(spots, { childList: true, subtree: true });
document.querySelector(".orders").addEventListener("htmx:afterSettle", paint);
paint();
