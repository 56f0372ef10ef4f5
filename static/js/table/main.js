import { markRecent, onTap, paintBoard } from "./board.js";
import { paintControls } from "./controls.js";
import { connect, send } from "./line.js";
import { Selection } from "./selection.js";
import { words } from "./words.js";
import "./zoom.js";

const table = document.getElementById("table");
const title = document.title;

// A finger misses more easily than a pointer does.
const confirmTaps = document.getElementById("confirm-taps");
confirmTaps.checked = JSON.parse(localStorage.confirmTaps ?? matchMedia("(pointer: coarse)").matches);
confirmTaps.addEventListener("change", () => (localStorage.confirmTaps = confirmTaps.checked));

const selection = new Selection({
  colours: table.dataset.colours.split(" "),
  confirmsEveryTap: () => confirmTaps.checked,
  send,
});

function paint() {
  paintBoard(selection);
  paintControls(selection, paint);
}

function tapped(handle) {
  if (table.ariaBusy === "true") return;
  document.getElementById("notice").replaceChildren();
  handle();
  paint();
}

function refresh() {
  const bar = document.getElementById("bar").dataset;
  for (const row of document.querySelectorAll(".seats li")) {
    row.classList.toggle("deciding", row.dataset.seat === bar.seat && bar.step !== "over");
  }
  document.title = "mine" in bar ? `● ${words.yourTurn} · ${title}` : title;
  selection.refresh();
  paint();
}

onTap((hex) => tapped(() => selection.tapHex(hex)));
table.addEventListener("click", ({ target }) => {
  const tile = target.closest("#hand button");
  if (tile) tapped(() => selection.tapCard(tile.dataset.back));
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && tapped(() => selection.cancel()));

let shownSeq = document.getElementById("seq").dataset.seq;
connect((frame) => {
  const { seq, from } = document.getElementById("seq").dataset;
  if (seq === shownSeq) return;
  shownSeq = seq;
  const changed = [...frame.matchAll(/ id="h-(\w+)"/g)].map(([, hex]) => hex);
  if (changed.length) markRecent(from ? changed : []);
  refresh();
});
refresh();
