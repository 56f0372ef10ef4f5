import { markRecent, paintBoard, piecesOn } from "./board.js";
import { paintControls } from "./controls.js";
import { connect, send, seq } from "./line.js";
import { actOut, foresee } from "./motion.js";
import { Selection } from "./selection.js";
import { sound } from "./sound.js";
import { onTap } from "./tapping.js";
import { sendFormsAsMoves } from "./typed.js";
import { words } from "./words.js";
import { frameChoice } from "./zoom.js";
import "./popovers.js";

const table = document.getElementById("table");
const colours = table.dataset.colours.split(" ");
const title = document.title;

const tell = (name, detail) =>
  document.body.dispatchEvent(new CustomEvent(`table:${name}`, { detail, cancelable: true }));

const selection = new Selection({
  colours,
  changed: paint,
  send(choice) {
    foresee(choice, colours[0]);
    send(choice.notation);
  },
});

function paint() {
  const isSent = table.ariaBusy === "true";
  paintBoard(selection);
  paintControls(selection, tapped);
  table.toggleAttribute("data-routing", Boolean(selection.routing));
  if (!isSent && !selection.routing) frameChoice(selection.open.map(({ target }) => target).filter(Boolean));
}

async function tapped(handle) {
  if (table.ariaBusy === "true") return;
  document.getElementById("banner").replaceChildren();
  await handle();
  paint();
}

function standing() {
  const { step, seat, mine } = document.getElementById("bar").dataset;
  return { seq: seq(), step, seat, mine: mine !== undefined };
}

function refresh(now) {
  for (const row of document.querySelectorAll(".seats li")) {
    row.classList.toggle("deciding", row.dataset.seat === now.seat && now.step !== "over");
  }
  document.title = now.mine ? `● ${words.yourTurn} · ${title}` : title;
  selection.refresh();
  paint();
}

let shown = standing();

function onFrame(frame) {
  const [was, now] = [shown, (shown = standing())];
  const { from, cues } = document.getElementById("seq").dataset;
  if (now.seq === was.seq) {
    if (table.ariaBusy === "true") return;
    // An answer, or word that the move never arrived, takes back what the tap had shown.
    if (frame.includes('id="banner"') || document.getElementById("banner").textContent) actOut();
    return paint();
  }
  const changed = [...frame.matchAll(/ id="h-(\w+)"/g)].map(([, hex]) => hex);
  if (changed.length) markRecent(from ? changed : []);
  refresh(now);
  actOut(cues);
  if (now.mine && !was.mine) sound("yours");
  tell("changed", now);
  if (!from || now.seat !== was.seat || now.step === "over" || frame.includes('<li class="note"')) tell("turn", now);
}

function onSignal({ chat, here }) {
  if (chat !== undefined) return tell("chat");
  const seats = here.split(" ");
  for (const row of document.querySelectorAll(".seats li")) row.classList.toggle("here", seats.includes(row.dataset.seat));
  document.getElementById("watched").hidden = !seats.includes("0") || !colours[0];
}

onTap((hex) => tell("tapped", { hex, pieces: piecesOn(hex) }) && tapped(() => selection.tapHex(hex)));
table.addEventListener("click", ({ target }) => {
  const tile = target.closest("#hand button");
  if (tile) tapped(() => selection.tapCard(tile.dataset.back));
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && tapped(() => selection.cancel()));

connect({ onFrame, onSignal, onReconnect: () => tell("reconnected") });
refresh(shown);
sendFormsAsMoves();
table.toggleAttribute("data-started"); // for standby.js
