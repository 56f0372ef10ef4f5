// Counts down from the time left that the server drew, so this device's own clock may be wrong.
// Offline, the page cannot know whose clock is running, and shows no time rather than a false one.

const SHORT_SECONDS = 20;
const REFUSAL_MS = 10_000;
const UNKNOWN = "-:--";

const strip = document.getElementById("clocks");
const refusal = document.getElementById("clock-refusal");
const ends = new WeakMap();
const redraw = () => htmx.trigger(document.body, "clocks:changed");
const digits = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

let pressed = 0;
let wasOffline = false;
// It stays so after the line is back, until the server has drawn the strip again.
let isStale = false;

function tick() {
  const isOffline = !navigator.onLine || document.getElementById("offline")?.hidden === false;
  if (wasOffline && !isOffline) redraw();
  wasOffline = isOffline;
  isStale ||= isOffline;
  strip.toggleAttribute("data-offline", isStale);
  for (const timer of strip.querySelectorAll("[data-left]")) {
    if (!ends.has(timer)) ends.set(timer, Date.now() + 1000 * timer.dataset.left);
    const left = Math.max(0, Math.floor((ends.get(timer) - Date.now()) / 1000));
    const text = isStale ? UNKNOWN : digits(left);
    if (timer.textContent !== text) timer.textContent = text;
    timer.classList.toggle("short", !isStale && left < SHORT_SECONDS);
  }
}

function onOurs(name, handle) {
  document.body.addEventListener(`htmx:${name}`, ({ detail }) => {
    if (["clocks", "clock-controls"].includes(detail.target?.id)) handle(detail);
  });
}

function sayUnsent({ target, requestConfig, xhr }) {
  // A 429 has a banner of its own.
  if (requestConfig.verb !== "post" || xhr.status === 429) return;
  (target.querySelector(".clock-refusal") ?? refusal).textContent = refusal.dataset.unsent;
}

onOurs("beforeRequest", ({ requestConfig }) => {
  if (requestConfig.verb === "post") pressed = Date.now();
});
onOurs("sendError", sayUnsent);
onOurs("responseError", sayUnsent);
onOurs("beforeSwap", (detail) => {
  // Signed out: the answer is the sign-in page, which belongs in the whole window.
  if (!detail.xhr.responseURL.includes("?next=")) return;
  detail.shouldSwap = false;
  location.reload();
});
onOurs("afterSwap", ({ target, requestConfig }) => {
  if (target === strip) isStale = false;
  if (requestConfig.verb === "get" && Date.now() - pressed > REFUSAL_MS) refusal.replaceChildren();
  tick();
});
document.addEventListener("visibilitychange", () => document.hidden || redraw());
setInterval(tick, 250);
tick();
