// The replay's controls. Until the playback has come, or if it never does, they are plain links.

import { followRow } from "./bearings.js";
import { loadPlayback } from "./playback.js";

const BEAT_MS = 900;
const replay = document.getElementById("replay");
const form = document.getElementById("replay-controls");
const { at: slider, seat: viewpoint, play: playButton } = form.elements;
const turns = replay.dataset.turns.split(" ").map(Number);
const last = Number(slider.max);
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

followRow(first);
viewpoint.addEventListener("change", () => form.submit());
const show = await loadPlayback(replay.dataset.playback, first).catch((error) => {
  slider.addEventListener("change", () => form.submit());
  throw error;
});
let beat = null;

function go(at) {
  slider.value = at;
  show(at);
  followRow(at);
  if (at === last) pause();
}

function jump(at) {
  pause();
  go(at);
}

function pause() {
  clearInterval(beat);
  beat = null;
  playButton.textContent = playButton.dataset.play;
}

function playOrPause() {
  if (beat) return pause();
  if (slider.valueAsNumber === last) go(0);
  beat = setInterval(() => go(MOVES.on(slider.valueAsNumber)), BEAT_MS);
  playButton.textContent = playButton.dataset.pause;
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
if (new URLSearchParams(location.search).has("play")) playOrPause();
