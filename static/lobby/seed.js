// This browser's share in a draw: a seed for each commitment on the page, which it shows beside
// the commitment, sends with the form, and remembers for the game that the form leads to.

import { remember } from "./seed-memory.js";

const seeds = new Map();

function seedFor(commitment) {
  if (!seeds.has(commitment)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    seeds.set(commitment, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return seeds.get(commitment);
}

function showSeeds() {
  for (const line of document.querySelectorAll("[data-seed-for]")) {
    line.querySelector("code").textContent = seedFor(line.dataset.seedFor);
    line.hidden = false;
  }
}

const here = () => location.href.split("#")[0];

/** The game at which this page's visitor has a seat, if any. */
const seatedAt = () => document.querySelector("[data-seated-at]")?.dataset.seatedAt;

/** A form cannot know which game it will make, so the page that it leads to files its seed. */
function fileSentSeed() {
  const sent = JSON.parse(sessionStorage.sentSeed ?? "null");
  delete sessionStorage.sentSeed;
  if (!sent || !seatedAt()) return;
  const [{ redirectCount }] = performance.getEntriesByType("navigation");
  const isAnswer = redirectCount > 0 && document.referrer === sent.page;
  const wasRefused = sent.wasSeated && here() === sent.page;
  if (isAnswer && !wasRefused) remember(seatedAt(), sent);
}

document.addEventListener("submit", ({ target: { elements } }) => {
  if (!elements.seed) return;
  const commitment = elements.commitment.value;
  const seed = (elements.seed.value = seedFor(commitment));
  sessionStorage.sentSeed = JSON.stringify({ commitment, seed, page: here(), wasSeated: !!seatedAt() });
});

// The site has seen the seeds of a page that the Back button brings out again.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  seeds.clear();
  showSeeds();
  delete sessionStorage.sentSeed;
});

document.addEventListener("htmx:load", showSeeds);
showSeeds();
fileSentSeed();
