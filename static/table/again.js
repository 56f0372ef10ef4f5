// Plays the last round again on the board itself. It is a job of the queue, so new frames wait for it.

import { parse, readFrame } from "../board/frame.js";
import { say } from "./banner.js";
import { withCount } from "./ending.js";
import { showLatest } from "./log.js";
import { board, facts, queue, theatre } from "./stage.js";

const PATIENCE = 6000;
const button = document.getElementById("again");
const table = document.getElementById("table");

async function fetchRound() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE);
  const response = await fetch(`${button.dataset.address}&at=${facts.seq}`, { signal: patience.signal });
  return (await response.json()).frames.map((html) => readFrame(parse(html)));
}

async function play([start, ...frames]) {
  const { trails } = theatre;
  board.apply(start.change, { duration: 0 });
  theatre.trace([], { afresh: true });
  await queue.wait(400);
  for (const { rows, change, partials: [caption] } of frames) {
    if (caption.textContent) showLatest(caption);
    await withCount(rows, () => theatre.perform(rows, change));
    theatre.trace(rows);
    // Without motion, each row still needs the time to be seen.
    if (caption.textContent) await queue.wait(theatre.motion.isStill ? 900 : 160);
  }
  theatre.trails = trails;
  theatre.trace([]);
  showLatest();
}

function setWatching(isWatching) {
  button.setAttribute("aria-pressed", isWatching);
  table.toggleAttribute("data-again", isWatching);
}

button?.removeAttribute("hidden");
button?.addEventListener("click", () => {
  if (table.hasAttribute("data-again")) return theatre.skip();
  setWatching(true);
  scrollTo({ top: 0 });
  queue.add(async () => {
    const frames = await fetchRound().catch(() => null);
    if (frames) await play(frames);
    else say(button.dataset.failed);
    setWatching(false);
  });
});
