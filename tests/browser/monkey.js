// Runs before a page's own scripts, for monkey.py: the weather on its line, and a witness of presses.

window.weather = "fine";
window.gesture = null;

const SLOW = 400;
const sockets = new Set();

// What a socket loses stays lost, so it is closed when the weather clears, as a real one would be.
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    sockets.add(this);
    this.addEventListener("open", () => window.weather === "cut" && this.close());
  }

  send(text) {
    witness("sends", text.includes('"action"') && JSON.parse(text));
    this.#pass("mute", () => this.readyState === WebSocket.OPEN && super.send(text));
  }

  set onmessage(listener) {
    this.listener = listener;
    super.onmessage = (message) => this.#pass("deaf", () => this.listener?.(message));
  }

  #line = Promise.resolve();

  #pass(losing, deliver) {
    this.hasLost ||= window.weather === losing;
    const delay = window.weather === "slow" ? SLOW : 0;
    if (!this.hasLost) this.#line = this.#line.then(() => new Promise((done) => setTimeout(done, delay))).then(deliver);
  }
};

window.setWeather = (weather) => {
  window.weather = weather;
  for (const socket of sockets) if (socket.hasLost || weather === "cut") socket.close();
};

// In storage, so that it outlasts a reload.
function witness(kind, what) {
  if (what) sessionStorage[kind] = JSON.stringify([...JSON.parse(sessionStorage[kind] ?? "[]"), { ...what, gesture: window.gesture }]);
}

let witnessed = null;
addEventListener("pointerdown", ({ target }) => {
  // Only the first touch of a gesture is meant.
  if (witnessed === window.gesture) return;
  witnessed = window.gesture;
  const action = target.closest("#controls button")?.dataset.key;
  const seq = Number(document.getElementById("seq").dataset.seq);
  witness("presses", action && { action, seq, isWarned: Boolean(target.closest("[data-warning]")) });
}, { capture: true });
