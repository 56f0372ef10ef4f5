// Keeps #live current: a lobby, or the home page's lists. Its socket says only that something
// changed; htmx then fetches the part.

const HEARTBEAT_MS = 25_000;
const PATIENCE_MS = 5000;
const LONGEST_RETRY_MS = 5000;
const SHORTEST_GAP_MS = 500;

const live = document.getElementById("live");
const offline = document.getElementById("offline");
const spoken = document.getElementById("spoken");

let socket, deadline, retry, nextRefresh, shown;
let failures = 0;
let lastRefresh = 0;
let leaving = false;

function connect() {
  clearTimeout(retry);
  socket = new WebSocket(location.origin.replace("http", "ws") + live.dataset.socket);
  socket.onmessage = heard;
  socket.onclose = lost;
  expectAnswer();
}

/** After a sleep a socket can look open and be dead, so silence counts as a loss. */
function expectAnswer() {
  clearTimeout(deadline);
  deadline = setTimeout(lost, PATIENCE_MS * (1 + Math.min(failures, 3)));
}

function heard() {
  clearTimeout(deadline);
  failures = 0;
  offline.hidden = true;
  refresh();
}

function lost() {
  clearTimeout(deadline);
  socket.onmessage = socket.onclose = null;
  socket.close();
  if (failures > 0) {
    offline.hidden = false;
    // The socket may be refused because this page is no longer ours, or blocked on the way.
    refresh();
  }
  retry = setTimeout(connect, Math.min(250 * 2 ** failures++, LONGEST_RETRY_MS));
}

function check() {
  if (socket.readyState === WebSocket.OPEN) {
    socket.send("ping");
    expectAnswer();
  } else if (socket.readyState !== WebSocket.CONNECTING) {
    connect();
  }
}

/** A burst of changes makes one request now and one after it. */
function refresh() {
  nextRefresh ??= setTimeout(() => {
    nextRefresh = undefined;
    lastRefresh = performance.now();
    if (!leaving) htmx.trigger(live, "changed");
  }, lastRefresh && lastRefresh + SHORTEST_GAP_MS - performance.now());
}

// A refresh that raced a form's own answer could take its message, or redirect over it.
document.addEventListener("submit", () => {
  leaving = true;
  htmx.trigger(live, "htmx:abort");
  setTimeout(() => (leaving = false), PATIENCE_MS);
});

live.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  detail.shouldSwap = detail.serverResponse !== shown;
  shown = detail.serverResponse;
});

live.addEventListener("htmx:afterSwap", () => {
  const { title, spoken: summary } = live.firstElementChild.dataset;
  if (title) document.title = title;
  if (spoken.textContent !== summary) spoken.textContent = summary;
});

document.addEventListener("visibilitychange", () => document.hidden || check());
addEventListener("online", check);
setInterval(check, HEARTBEAT_MS);
connect();
