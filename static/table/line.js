// The line to the server: moves go out, frames come in, and a page that fell behind catches up.
// The socket is the usual way. While it is down, moves are posted and the board is polled.

import { parse, readFrame } from "../board/frame.js";
import { Socket } from "../site/socket.js";
import { facts } from "./stage.js";
import { words } from "./words.js";

const POLL = 3_000;
const NOT_ALLOWED = 4403;

const table = document.getElementById("table");
const offline = document.getElementById("offline");
const byPost = document.getElementById("by-post");

let socket = null;
let listener = null;
let received = facts.seq; // the page shows this row once its queue is idle
let unanswered = null;

export function send(action) {
  if (unanswered) return;
  unanswered = { seq: facts.seq, action };
  document.getElementById("banner").replaceChildren();
  table.ariaBusy = true;
  transmit();
}

// Sending a move twice is harmless, since it names the seq that it was made at.
function transmit() {
  if (socket?.isOpen) return socket.send(JSON.stringify(unanswered));
  byPost.elements.seq.value = unanswered.seq;
  byPost.elements.action.value = unanswered.action;
  htmx.trigger(byPost, "submit");
}

function answered() {
  unanswered = null;
  table.ariaBusy = false;
}

function catchUp() {
  if (socket?.isOpen) return socket.check();
  if (!table.dataset.refresh) return;
  htmx.ajax("GET", `${table.dataset.refresh}&seq=${received}`, { source: offline, swap: "none" }).catch(() => {});
  listener.onPoll();
}

function hear(html) {
  const elements = parse(html);
  if (elements[0]?.id === "signal") return listener.onSignal(elements[0].dataset);
  if (elements[0]?.id !== "seq") return;
  const frame = readFrame(elements);
  // A frame of changes fits only the board that it was made for.
  if (frame.from !== null && frame.from !== received) return frame.seq > received && catchUp();
  received = frame.seq;
  if (received !== unanswered?.seq || frame.banner !== undefined) answered();
  listener.onFrame(frame);
}

function hearAnswer({ xhr, successful, requestConfig }) {
  const reason = xhr.status === 403 && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.response;
  // Signed out, or no longer seated: the page itself will say which.
  if (([403, 404].includes(xhr.status) && !reason) || xhr.responseURL.includes("?next=")) location.reload();
  if (!socket?.isOpen) offline.hidden = Boolean(successful);
  if (successful) hear(xhr.response);
  if (requestConfig.elt === byPost) {
    answered();
    if (!successful) listener.onUnsent(reason || words.unsent);
  }
  // A late answer may be older than what the socket has brought since.
  if (socket?.isOpen) catchUp();
}

function openSocket() {
  let isFirst = true;
  socket = new Socket(table.dataset.socket, {
    heartbeat: () => JSON.stringify({ seq: received }),
    onMessage: hear,
    onOpen() {
      offline.hidden = true;
      catchUp();
      if (!isFirst) listener.onReconnect();
      isFirst = false;
    },
    onDown(failures, code) {
      if (code === NOT_ALLOWED) return location.reload();
      isFirst = false;
      // After that, the polling says whether the server can be reached.
      if (failures > 1) return;
      offline.hidden = false;
      if (unanswered) transmit();
    },
  });
  setInterval(() => socket.isOpen || document.hidden || catchUp(), POLL);
}

/** Takes `onFrame`, `onSignal`, `onUnsent`, `onPoll` and `onReconnect`. A lesson has no socket. */
export function connect(handlers) {
  listener = handlers;
  const isOurs = ({ requestConfig }) => [byPost, offline].includes(requestConfig?.elt);
  // A frame waits for its turn in the queue, so htmx must not swap it in as it comes.
  table.addEventListener("htmx:beforeSwap", ({ detail }) => isOurs(detail) && (detail.shouldSwap = false));
  table.addEventListener("htmx:afterRequest", ({ detail }) => isOurs(detail) && hearAnswer(detail));
  if (table.dataset.socket) openSocket();
}
