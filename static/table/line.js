// The line to the server: moves go out, frames come in, and a page that fell behind catches up.
// The socket is the usual way. While it is down, moves are posted and the board is polled.

import { parse, readFrame } from "../board/frame.js";
import { Socket } from "../site/socket.js";
import { say } from "./banner.js";
import { withNews } from "./news.js";
import { Outbox } from "./outbox.js";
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

const outbox = new Outbox({
  bySocket(move) {
    if (socket?.isOpen) socket.send(JSON.stringify(move));
    return socket?.isOpen;
  },
  byPost({ seq, action }) {
    byPost.elements.seq.value = seq;
    byPost.elements.action.value = action;
    htmx.trigger(byPost, "submit");
  },
  onChange() {
    table.ariaBusy = isSending();
    document.getElementById("controls").toggleAttribute("data-sending", isSending());
    say(words.sending[outbox.fate] ?? "", outbox.fate === "slow" ? "warning" : "error");
  },
});

export const isSending = () => Boolean(outbox.move);
export const send = (action) => outbox.send({ seq: facts.seq, action });

function catchUp() {
  if (socket?.isOpen) return socket.check();
  if (!table.dataset.refresh) return;
  htmx.ajax("GET", table.dataset.refresh, { source: offline, swap: "none", values: { seq: received } }).catch(() => {});
  listener.onPoll();
}

/** `askedAt` is the row at which the page asked, if this came by a request of its own. */
function hear(html, askedAt) {
  const elements = parse(html);
  if (elements[0]?.id === "signal") return listener.onSignal(elements[0].dataset);
  if (elements[0]?.id !== "seq") return;
  const frame = withNews(readFrame(elements), received);
  // A frame of changes fits only the board that it was made for, and a whole one can be overtaken.
  const fits = frame.from === null ? !(frame.seq < received && askedAt < received) : frame.from === received;
  if (!fits) return frame.seq > received && catchUp();
  received = frame.seq;
  if (frame.banner !== undefined && askedAt === undefined) outbox.answered();
  outbox.heard({ hasMoved: frame.hasMove });
  listener.onFrame(frame);
}

function hearAnswer({ xhr, successful, requestConfig: { elt, parameters } }) {
  const reason = xhr.status === 403 && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.response;
  // Signed out, or no longer seated: the page itself will say which.
  if (([403, 404].includes(xhr.status) && !reason) || xhr.responseURL.includes("?next=")) location.reload();
  const askedAt = Number(parameters.seq);
  const isAwaited = elt === byPost && askedAt === outbox.move?.seq && parameters.action === outbox.move.action;
  if (!socket?.isOpen) offline.hidden = Boolean(successful) || (xhr.status > 0 && xhr.status < 500);
  if (isAwaited) {
    if (successful) outbox.answered();
    else outbox.giveUp(xhr.status ? "failed" : "unanswered");
    if (reason) say(reason);
  }
  if (xhr.status === 204) outbox.heard({ hasMoved: false });
  else if (successful) hear(xhr.response, askedAt);
  if (isAwaited) listener.onPosted();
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
      if (failures === 1) offline.hidden = false;
      outbox.post();
    },
  });
  setInterval(() => socket.isOpen || document.hidden || catchUp(), POLL);
}

/** Takes `onFrame`, `onSignal`, `onPosted`, `onPoll` and `onReconnect`. A lesson has no socket. */
export function connect(handlers) {
  listener = handlers;
  const isOurs = ({ requestConfig }) => [byPost, offline].includes(requestConfig?.elt);
  // A frame waits for its turn in the queue, so htmx must not swap it in as it comes.
  table.addEventListener("htmx:beforeSwap", ({ detail }) => isOurs(detail) && (detail.shouldSwap = false));
  table.addEventListener("htmx:afterRequest", ({ detail }) => isOurs(detail) && hearAnswer(detail));
  if (table.dataset.socket) openSocket();
}
