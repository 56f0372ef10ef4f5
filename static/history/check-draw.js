// Compares the fairness page's commitment and the visitor's seed with what this browser remembers.

import { recall } from "../lobby/seed-memory.js";

const check = document.getElementById("own-check");
const shown = (id) => document.getElementById(id).textContent;

const sent = recall(location.pathname);
const draw = sent.find(({ seed }) => seed === shown("own-seed")) ?? sent.pop();

function verdict() {
  if (!draw) return "nothing";
  if (draw.seed !== shown("own-seed")) return "other-seed";
  return draw.commitment === shown("commitment") ? "same" : "other-commitment";
}

check.querySelector(`[data-verdict="${verdict()}"]`).hidden = false;
if (draw) {
  for (const code of check.querySelectorAll("[data-remembered]")) {
    code.textContent = draw[code.dataset.remembered];
  }
  check.querySelector("details").hidden = false;
}
check.hidden = false;
