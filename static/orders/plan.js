// Sends a tap on the board with the draft, marks the draft's places on the board that returns,
// and brings an edited draft back after a reload.

import { hasArrived, memory } from "../site/drafts.js";

const plan = document.getElementById("plan");
const DRAFT = plan.getAttribute("action");

const pickedLine = () => plan.querySelector("li input:checked")?.closest("li");

function paint() {
  const wished = [...plan.querySelectorAll("select")].map((select) => select.value);
  const picked = pickedLine()?.querySelector("select");
  const open = [...(picked?.options ?? [])].map((option) => option.value);
  for (const { classList, dataset } of plan.querySelectorAll(".hex")) {
    classList.toggle("wished", wished.includes(dataset.hex));
    classList.toggle("in-hand", dataset.hex === picked?.value);
    classList.toggle("open", open.includes(dataset.hex));
    classList.toggle("closed", Boolean(picked) && !open.includes(dataset.hex));
  }
}

function keepDraft(isPlayed = false) {
  const sent = new FormData(plan);
  const values = Object.fromEntries(["piece", "target", "picked"].map((name) => [name, sent.getAll(name)]));
  memory.keep(DRAFT, { values, isPlayed });
}

/** The server checks the draft against what is left to place, and draws it. */
function restoreDraft() {
  const draft = memory.recall(DRAFT);
  if ("posted" in plan.dataset) keepDraft();
  else if (draft && !(draft.isPlayed && "hasPlan" in plan.dataset)) {
    plan.inert = true;
    htmx.ajax("POST", DRAFT, { source: plan, values: draft.values }).catch(() => {}).finally(() => (plan.inert = false));
  }
}

plan.addEventListener("click", ({ target }) => {
  const hex = target.closest(".hex.open");
  if (!hex) return;
  plan.elements.tapped.value = hex.dataset.hex;
  plan.dispatchEvent(new Event("change"));
});

plan.addEventListener("submit", ({ submitter }) => {
  if (submitter?.name === "play") keepDraft(true);
  if (submitter?.name === "drop") memory.keep(DRAFT);
});

// A tap that never arrived must not travel with the next change.
plan.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!hasArrived(detail.xhr)) plan.elements.tapped.value = "";
});

// The moved line's buttons have new ids, and the focus should go with the line.
plan.addEventListener("htmx:afterSettle", ({ detail }) => {
  const way = detail.requestConfig.elt.name;
  if (way === "up" || way === "down") pickedLine().querySelector(`[name="${way}"]`).focus();
});
plan.addEventListener("htmx:afterSwap", () => {
  keepDraft();
  paint();
});
plan.addEventListener("change", () => keepDraft());
paint();
// htmx is ready only then.
document.addEventListener("DOMContentLoaded", restoreDraft);
