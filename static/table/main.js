import { say } from "./banner.js";
import { paintControls } from "./controls.js";
import { carry, foresee, forget, stopAiming } from "./foresight.js";
import { connect, isSending, send } from "./line.js";
import { paintBoard, paintHeld } from "./marks.js";
import { prefers } from "./preferences.js";
import { seekRoutes } from "./reach.js";
import { Selection } from "./selection.js";
import { show, standing, tell } from "./showing.js";
import { board, facts, ownColours, queue, theatre } from "./stage.js";
import { listen } from "./tapping.js";
import { sendFormsAsMoves } from "./typed.js";
import { words } from "./words.js";
import "./again.js";
import "./popovers.js";
import "./zoom.js";

const table = document.getElementById("table");
const { title } = table.dataset;

const selection = new Selection({
  board,
  facts,
  ownColours,
  confirmsAll: () => prefers("confirm"),
  send(choice) {
    foresee(choice, { isSent: true });
    send(choice.notation);
  },
});

let moves = 0;
/** A gesture counts only if the board was at rest, and the same, from its start to its end. */
const stamp = () => (queue.isIdle && !isSending() ? moves : NaN);

function paint() {
  table.toggleAttribute("data-answering", false);
  paintBoard(selection);
  // The buttons stay put until the answer comes.
  if (isSending()) return;
  if (queue.isIdle) foresee(selection.pending);
  paintControls(selection, act);
}

// On a slow phone the rings and buttons would hold up the piece, so they follow it by one frame.
function paintPieceFirst() {
  paintHeld(selection);
  if (!isSending()) foresee(selection.pending);
  table.toggleAttribute("data-answering", true);
  requestAnimationFrame(() => setTimeout(() => (queue.isIdle ? paint() : queue.add(paint))));
}

// While something is being shown, a tap only skips to its end.
function act(handle, since = stamp(), answer = paint) {
  if (!queue.isIdle) return theatre.skip();
  if (since !== stamp()) return undefined;
  say("");
  const outcome = handle();
  answer();
  return outcome;
}

function tap(spot, since) {
  if (!spot.hex) theatre.skip();
  else if (tell("tapped", { hex: spot.hex, pieces: board.piecesOn(spot.hex) })) act(() => selection.tap(spot), since, paintPieceFirst);
}

function grip(spot) {
  const since = stamp();
  const isLive = () => since === stamp();
  const subject = isLive() && selection.liftable(spot);
  const cancel = () => {
    stopAiming();
    if (queue.isIdle) board.settle();
  };
  const isHeld = () => isLive() && selection.taken === subject;
  return subject && {
    cancel,
    lift: () => act(() => selection.take(subject), since),
    move: (at) => (isHeld() ? carry(subject, at, selection.waysTo(at.hex)) : cancel()),
    drop(at) {
      const choice = isHeld() && act(() => selection.drop(at));
      if (choice && (choice.target || isSending())) stopAiming();
      else cancel();
    },
  };
}

function refresh({ hasMoved }) {
  const { seat, step, mine } = standing();
  for (const row of document.querySelectorAll(".seats li")) {
    row.classList.toggle("deciding", Number(row.dataset.seat) === seat && step !== "over");
  }
  if (hasMoved) {
    moves += 1;
    document.title = mine ? `● ${words.yourTurn} · ${title}` : title;
    selection.refresh();
  }
  seekRoutes(selection, paint);
  paint();
}

function onFrame(frame) {
  // A heartbeat's answer says nothing, and must not take back a move that is still on its way.
  const isEmpty = frame.from === frame.seq && frame.banner === undefined && !frame.partials.length;
  if (!isEmpty) queue.add(() => show(frame, refresh));
}

// If no frame came of it, the move is taken back.
function onPosted() {
  queue.add(() => {
    if (!isSending()) board.settle();
    paint();
  });
}

function onSignal({ chat, here }) {
  if (chat !== undefined) return tell("chat");
  const seats = here.split(" ");
  for (const row of document.querySelectorAll(".seats li")) row.classList.toggle("here", seats.includes(row.dataset.seat));
  document.getElementById("watched").hidden = !seats.includes("0") || !facts.viewer;
}

queue.onChange = () => {
  table.toggleAttribute("data-playing", !queue.isIdle);
  if (!queue.isIdle) return;
  forget();
  foresee(selection.pending);
};
listen({ stamp, tap, grip });
table.addEventListener("click", ({ target }) => {
  const tile = target.closest("#hand button");
  if (tile) act(() => selection.tapCard(tile.dataset.back));
});
document.addEventListener("keydown", ({ key }) => key === "Escape" && act(() => selection.cancel()));

connect({ onFrame, onSignal, onPosted, onPoll: () => tell("polled"), onReconnect: () => tell("reconnected") });
refresh({ hasMoved: true });
sendFormsAsMoves();
table.toggleAttribute("data-started"); // for standby.js
