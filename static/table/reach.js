// Asks the server for the routes of every piece as soon as there is a decision, since they take the rules.

import { facts } from "./stage.js";

const PATIENCE = 5000;
const RETRY = 3000;

const table = document.getElementById("table");
let [asking, retry] = [null, undefined];

/** Asks until the selection has them, and then calls `changed`. */
export async function seekRoutes(selection, changed) {
  asking?.abort();
  clearTimeout(retry);
  const [own, { seq }] = [(asking = new AbortController()), facts];
  if (!table.toggleAttribute("data-routing", selection.lacksRoutes)) return;
  setTimeout(() => own.abort(), PATIENCE);
  const answer = await fetch(table.dataset.reach, { signal: own.signal }).then((response) => response.json()).catch(() => null);
  if (own !== asking) return;
  if (answer?.seq === seq) selection.learn(answer.routes);
  else retry = setTimeout(() => seekRoutes(selection, changed), RETRY);
  table.toggleAttribute("data-routing", false);
  changed();
}
