// Keeps every page's counts current, and shows news as it arrives.

import { Socket } from "../site/socket.js";
import { iconFor, showCounts, titled } from "./counts.js";

const TOAST_MS = 12_000;
const SUSPENDED = 4423; // The page that comes instead says why.

const inbox = document.getElementById("inbox");
const icon = document.querySelector("link[rel=icon]");
const game = Number(inbox.dataset.game);

let waiting = Number(document.querySelector("[data-count=waiting] b").textContent);
let shown = Number(inbox.dataset.latest); // News up to this one was counted when the page was drawn.
let latest = 0;
let glancedAt = game ? 0 : shown;
let expiry;

function retitle(was) {
  const title = titled(document.title, was, waiting);
  if (title !== document.title) document.title = title;
}

function update(counts) {
  const was = waiting;
  [waiting, latest] = [counts.waiting.length, counts.latest];
  showCounts({ waiting, unread: counts.unread, others: counts.waiting.filter((id) => id !== game).length });
  retitle(was);
  const wanted = iconFor(waiting, inbox.dataset);
  if (icon.getAttribute("href") !== wanted) icon.href = wanted;
  navigator.setAppBadge?.(waiting).catch(() => {});
  document.body.dispatchEvent(new CustomEvent("inbox:counted", { detail: counts }));
  glance();
}

// A tab that nobody is looking at has not shown anything.
async function glance() {
  if (document.hidden || latest <= glancedAt) return;
  const [before, body] = [glancedAt, new URLSearchParams({ latest: shown, game: game || "" })];
  glancedAt = latest;
  const headers = JSON.parse(document.body.getAttribute("hx-headers"));
  const response = await fetch(inbox.dataset.glance, { method: "POST", headers, body, redirect: "error" }).catch(() => {});
  if (!response?.ok) return void (glancedAt = before);
  const toast = (await response.text()).trim();
  // My games lists what is unread by itself.
  if (!toast || document.querySelector("[data-lists-news]")) return;
  inbox.innerHTML = toast;
  shown = Number(inbox.firstElementChild.dataset.id);
  clearTimeout(expiry);
  expiry = setTimeout(() => inbox.matches(":hover, :focus-within") || inbox.replaceChildren(), TOAST_MS);
}

inbox.addEventListener("click", ({ target }) => target.closest("button") && inbox.replaceChildren());
document.addEventListener("visibilitychange", glance);
// A board gives the page a new title with each turn.
new MutationObserver(() => retitle(waiting)).observe(document.querySelector("title"), { childList: true });
new Socket("/ws/inbox/", {
  onMessage: (text) => update(JSON.parse(text)),
  // Not a reload, which would send a form again.
  onDown: (_failures, code) => code === SUSPENDED && location.replace(location.pathname + location.search),
});
