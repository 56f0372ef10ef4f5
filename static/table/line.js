// The line to the server: moves go out, frames come in, and a page that fell behind catches up.
// The socket is the usual way. While it is down, moves are posted and the board is polled.

import { words } from "./words.js";

const HEARTBEAT = 20_000;
const POLL = 3_000;
const PATIENCE = 8_000;
const LONGEST_REST = 60_000;
const NOT_ALLOWED = 4403;

const table = document.getElementById("table");
const banner = document.getElementById("banner");
const offline = document.getElementById("offline");
export const seq = () => Number(document.getElementById("seq").dataset.seq);

let socket = null;
let current = null; // the WebSocket inside htmx's wrapper
let isOpen = false;
let hasBeenOpen = false;
let silence = null;
let unanswered = null;
let rest = POLL;
let nextTry = 0;

htmx.createWebSocket = (url) => (current = new WebSocket(url));
htmx.config.wsReconnectDelay = (tries) => Math.min(500 * 2 ** tries, 10_000) * (0.5 + Math.random());

export function send(action) {
  if (unanswered) return;
  unanswered = { seq: seq(), action };
  banner.replaceChildren();
  table.ariaBusy = true;
  transmit();
}

// Sending a move twice is harmless, since it names the seq that it was made at.
function transmit() {
  const form = document.getElementById(isOpen ? "by-socket" : "by-post");
  form.elements.seq.value = unanswered.seq;
  form.elements.action.value = unanswered.action;
  if (isOpen) expectAnswer();
  htmx.trigger(form, "submit");
}

function answered() {
  unanswered = null;
  table.ariaBusy = false;
}

function catchUp() {
  if (isOpen) {
    socket.send(JSON.stringify({ seq: seq() }));
    expectAnswer();
  } else if (table.dataset.refresh) {
    htmx.ajax("GET", `${table.dataset.refresh}&seq=${seq()}`, { source: offline, swap: "none" }).catch(() => {});
  }
}

// After a sleep or a change of network, a socket can be dead and not know it.
function expectAnswer() {
  silence ??= setTimeout(() => {
    lost();
    socket.reconnect();
  }, PATIENCE);
}

function heard() {
  clearTimeout(silence);
  silence = null;
}

function lost() {
  heard();
  isOpen = false;
  offline.hidden = false;
  if (unanswered) transmit();
}

// htmx reconnects only after some kinds of close, and not for a socket that outlived going offline.
function revive() {
  if (current?.readyState === WebSocket.CONNECTING || Date.now() < nextTry) return;
  rest = Math.min(rest * 2, LONGEST_REST);
  nextTry = Date.now() + rest;
  socket?.reconnect();
}

function poll() {
  if (isOpen || document.hidden) return;
  catchUp();
  revive();
}

// A frame of changes fits only the board that it was made for.
function fits(frame) {
  const [, to, from] = frame.match(/^<i id="seq" data-seq="(\d+)"(?: data-from="(\d+)")?/) ?? [];
  if (to === undefined) return false;
  if (from === undefined || Number(from) === seq()) return true;
  if (Number(to) > seq()) catchUp();
  return false;
}

export function connect({ onFrame, onSignal, onReconnect }) {
  const applied = (frame) => {
    if (seq() !== unanswered?.seq || frame.includes('id="banner"')) answered();
    onFrame(frame);
  };
  const on = (name, handle) => table.addEventListener(`htmx:${name}`, handle);

  on("wsOpen", ({ detail }) => {
    [socket, isOpen, offline.hidden] = [detail.socketWrapper, true, true];
    catchUp();
    if (hasBeenOpen) onReconnect();
    hasBeenOpen = true;
  });
  on("wsClose", ({ detail }) => {
    if (detail.event.code === NOT_ALLOWED) location.reload();
    // A socket that was given up on may say so only after its successor has opened.
    if (detail.event.target === current) lost();
  });
  on("wsBeforeMessage", (event) => {
    heard();
    rest = POLL;
    const { message } = event.detail;
    const [, name, value] = message.match(/^<i id="signal" data-(\w+)(?:="(.*)")?/) ?? [];
    if (name) onSignal({ [name]: value ?? "" });
    if (!fits(message)) event.preventDefault();
  });
  on("wsAfterMessage", ({ detail }) => applied(detail.message));

  const isOurs = ({ detail }) => ["by-post", "offline"].includes(detail.requestConfig?.elt.id);
  on("beforeSwap", (event) => {
    if (isOurs(event) && !fits(event.detail.serverResponse)) event.detail.shouldSwap = false;
  });
  on("afterRequest", (event) => {
    if (!isOurs(event)) return;
    const { xhr, successful, requestConfig } = event.detail;
    const reason = xhr.status === 403 && xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") && xhr.response;
    // Signed out, or no longer seated: the page itself will say which.
    if (([403, 404].includes(xhr.status) && !reason) || xhr.responseURL.includes("?next=")) location.reload();
    if (!isOpen) offline.hidden = Boolean(successful);
    if (requestConfig.elt.id === "by-post") {
      answered();
      if (!successful) banner.textContent = reason || words.unsent;
    }
    onFrame(successful ? xhr.response : "");
    // A late answer may be older than what the socket has brought since.
    if (isOpen) catchUp();
  });

  setInterval(() => isOpen && catchUp(), HEARTBEAT);
  setInterval(poll, POLL);
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  addEventListener("online", catchUp);
  addEventListener("offline", lost);
}
