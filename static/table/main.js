import { tileOn } from "../board/cues.js";
import { paintControls } from "./controls.js";
import { kindOf } from "./icons.js";
import { connect, send } from "./line.js";
import { paintBoard } from "./marks.js";
import { Selection } from "./selection.js";
import { show, standing, tell } from "./showing.js";
import { board, facts, ownColours, queue, theatre } from "./stage.js";
import { onTap } from "./tapping.js";
import { sendFormsAsMoves } from "./typed.js";
import { words } from "./words.js";
import { frameChoice } from "./zoom.js";
import "./again.js";
import "./popovers.js";

const table = document.getElementById("table");
const banner = document.getElementById("banner");
const { title } = table.dataset;

const selection = new Selection({
  changed: paint,
  send(choice) {
    foresee(choice);
    send(choice.notation);
  },
});

// Shows a tap at once. The server's frame then takes its place, or a refusal takes it back.
function foresee({ verb, subject, target }) {
  if (!target) return;
  if (subject?.hex) board.foresee(piecesOf(subject), target);
  else if (verb === "sink") board.show(tileOn(target), { ...board.placeOf(tileOn(target)), scale: 0.92 });
  else board.foreseeNew(verb === "launch" ? "ship" : (subject?.piece ?? ownColours()[0]), target);
}

function piecesOf({ figure, hex }) {
  return kindOf(figure) === "ship" ? [figure, ...board.crewOn(hex)] : [figure];
}

function paint() {
  const isSent = table.ariaBusy === "true";
  paintBoard(selection);
  paintControls(selection, tapped);
  table.toggleAttribute("data-routing", Boolean(selection.routing));
  if (!isSent && !selection.routing) frameChoice(selection.open.map(({ target }) => target).filter(Boolean));
}

// While something is being shown, a tap only skips to its end.
async function tapped(handle) {
  if (!queue.isIdle) return theatre.skip();
  if (table.ariaBusy === "true") return;
  banner.replaceChildren();
  await handle();
  paint();
}

function refresh({ hasMoved }) {
  if (hasMoved) {
    const { seat, step, mine } = standing();
    for (const row of document.querySelectorAll(".seats li")) {
      row.classList.toggle("deciding", Number(row.dataset.seat) === seat && step !== "over");
    }
    document.title = mine ? `● ${words.yourTurn} · ${title}` : title;
    selection.refresh();
  }
  paint();
}

function onFrame(frame) {
  // A heartbeat's answer says nothing, and must not take back a move that is still on its way.
  const isEmpty = frame.from === frame.seq && frame.banner === undefined && !frame.partials.length;
  if (!isEmpty) queue.add(() => show(frame, refresh));
}

function onUnsent(reason) {
  banner.textContent = reason;
  queue.add(() => {
    board.settle();
    paint();
  });
}

function onSignal({ chat, here }) {
  if (chat !== undefined) return tell("chat");
  const seats = here.split(" ");
  for (const row of document.querySelectorAll(".seats li")) row.classList.toggle("here", seats.includes(row.dataset.seat));
  document.getElementById("watched").hidden = !seats.includes("0") || !facts.viewer;
}

queue.onChange = () => table.toggleAttribute("data-playing", !queue.isIdle);
onTap((hex) => tell("tapped", { hex, pieces: board.piecesOn(hex) }) && tapped(() => selection.tapHex(hex)));
table.addEventListener("click", ({ target }) => {
  const tile = target.closest("#hand button");
  if (tile) tapped(() => selection.tapCard(tile.dataset.back));
  else if (target.closest(".viewport") && !target.closest(".hex")) theatre.skip();
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && tapped(() => selection.cancel()));

connect({ onFrame, onSignal, onUnsent, onPoll: () => tell("polled"), onReconnect: () => tell("reconnected") });
refresh({ hasMoved: true });
sendFormsAsMoves();
table.toggleAttribute("data-started"); // for standby.js
