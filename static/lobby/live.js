// Keeps #live current: a lobby, or the home page's lists. Its socket says only that something
// changed; htmx then fetches the part.

import { Socket } from "../site/socket.js";

const PATIENCE_MS = 5000;
const SHORTEST_GAP_MS = 500;

const live = document.getElementById("live");
const offline = document.getElementById("offline");
const spoken = document.getElementById("spoken");

let nextRefresh, shown;
let lastRefresh = 0;
let leaving = false;

/** A burst of changes makes one request now and one after it. */
function refresh() {
  nextRefresh ??= setTimeout(() => {
    nextRefresh = undefined;
    lastRefresh = performance.now();
    if (!leaving) htmx.trigger(live, "changed");
  }, lastRefresh && lastRefresh + SHORTEST_GAP_MS - performance.now());
}

// A refresh that raced a form's own answer could take its message, or redirect over it.
document.addEventListener("submit", () => {
  leaving = true;
  htmx.trigger(live, "htmx:abort");
  setTimeout(() => (leaving = false), PATIENCE_MS);
});

live.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  detail.shouldSwap = detail.serverResponse !== shown;
  shown = detail.serverResponse;
});

live.addEventListener("htmx:afterSwap", () => {
  const { title, spoken: summary } = live.firstElementChild.dataset;
  if (title) document.title = title;
  if (spoken.textContent !== summary) spoken.textContent = summary;
});

new Socket(live.dataset.socket, {
  onMessage() {
    offline.hidden = true;
    refresh();
  },
  onDown(failures) {
    if (failures < 2) return;
    offline.hidden = false;
    // The socket may be refused because this page is no longer ours, or blocked on the way.
    refresh();
  },
});
