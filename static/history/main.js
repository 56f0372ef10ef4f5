// The replay's controls. Until the playback has come, or if it never does, they are plain links.

import { readFrame } from "../board/frame.js";
import { lightOnPointing } from "../board/markings.js";
import { Theatre } from "../board/theatre.js";
import { followRow } from "./bearings.js";
import { loadPlayback } from "./playback.js";

const BEAT_MS = 350;
const STILL_BEAT_MS = 900;
const replay = document.getElementById("replay");
const form = document.getElementById("replay-controls");
const { at: slider, seat: viewpoint, play: playButton } = form.elements;
const turns = replay.dataset.turns.split(" ").map(Number);
const last = Number(slider.max);
// Read at once, since the address is rewritten as soon as a row is shown.
const shouldPlay = new URLSearchParams(location.search).has("play");
const first = Number(slider.defaultValue);

const MOVES = {
  start: () => 0,
  lastTurn: (at) => turns.findLast((seq) => seq < at) ?? 0,
  back: (at) => Math.max(at - 1, 0),
  on: (at) => Math.min(at + 1, last),
  nextTurn: (at) => turns.find((seq) => seq > at) ?? last,
  end: () => last,
};
const KEYS = { ArrowLeft: "back", ArrowRight: "on", Home: "start", End: "end" };
const SHIFTED_KEYS = { ArrowLeft: "lastTurn", ArrowRight: "nextTurn" };

const { places } = readFrame([document.getElementById("seq")]).change;
const theatre = new Theatre(document.querySelector(".board"), places, JSON.parse(document.getElementById("colours").textContent));
lightOnPointing(theatre.board, document.getElementById("story"));

followRow(first);
viewpoint.addEventListener("change", () => form.submit());
const show = await loadPlayback(replay.dataset.playback, theatre, first).catch((error) => {
  slider.addEventListener("change", () => form.submit());
  throw error;
});
let isPlaying = false;
let beat = null;

// Whoever steps or scrubs does not wait for the last step to be acted out.
function jump(at) {
  pause();
  theatre.skip();
  go(at);
}

function go(at) {
  slider.value = at;
  theatre.queue.add(async () => {
    await show(at);
    followRow(at);
    if (at !== slider.valueAsNumber) return;
    if (at === last) pause();
    if (isPlaying) goOnAfter(theatre.motion.isStill ? STILL_BEAT_MS : BEAT_MS);
  });
}

function goOnAfter(ms) {
  clearTimeout(beat);
  beat = setTimeout(() => go(MOVES.on(slider.valueAsNumber)), ms);
}

function pause() {
  clearTimeout(beat);
  isPlaying = false;
  playButton.textContent = playButton.dataset.play;
}

function playOrPause() {
  if (isPlaying) return pause();
  isPlaying = true;
  playButton.textContent = playButton.dataset.pause;
  if (slider.valueAsNumber === last) go(0);
  else goOnAfter(0);
}

slider.addEventListener("input", () => jump(slider.valueAsNumber));
playButton.addEventListener("click", playOrPause);

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-move], a[data-at]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  jump(link.dataset.move ? MOVES[link.dataset.move](slider.valueAsNumber) : Number(link.dataset.at));
  if (!replay.contains(link)) replay.scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.target.matches("select, input[type=text], .scrolls")) return;
  const move = (event.shiftKey ? SHIFTED_KEYS : KEYS)[event.key];
  if (move) jump(MOVES[move](slider.valueAsNumber));
  else if (event.key === " " && !event.target.matches("button, summary")) playOrPause();
  else return;
  event.preventDefault();
});

playButton.hidden = document.getElementById("keys").hidden = false;
go(slider.valueAsNumber);
if (shouldPlay) playOrPause();
