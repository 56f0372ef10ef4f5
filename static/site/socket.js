// The site's one socket client. It keeps a socket open, and notices when one has died in silence.

const HEARTBEAT = 20_000;
const PATIENCE = 6_000;
const FIRST_REST = 250;
const LONGEST_REST = 10_000;

export class Socket {
  isOpen = false;
  #failures = 0;
  #socket;
  #silence;
  #retry;

  /**
   * `heartbeat` gives the text that asks the server for a sign of life.
   * `onDown` is told how many tries in a row have failed, and the server's code if it closed this.
   */
  constructor(path, { heartbeat = () => "ping", onOpen = () => {}, onMessage, onDown = () => {} }) {
    Object.assign(this, { path, heartbeat, onOpen, onMessage, onDown });
    setInterval(() => this.isOpen && this.check(), HEARTBEAT);
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
    addEventListener("online", () => this.check());
    addEventListener("offline", () => this.#socket && this.#lost());
    this.#connect();
  }

  /** The server answers everything, so a socket that then says nothing is given up. */
  send(text) {
    this.#socket.send(text);
    this.#expectAnswer();
  }

  check() {
    if (this.isOpen) this.send(this.heartbeat());
    else if (!this.#socket) this.#connect();
  }

  #connect() {
    clearTimeout(this.#retry);
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.path);
    this.#socket.onopen = () => {
      this.#heard();
      this.isOpen = true;
      this.onOpen();
    };
    this.#socket.onmessage = ({ data }) => {
      this.#heard();
      this.#failures = 0;
      this.onMessage(data);
    };
    this.#socket.onclose = ({ code }) => this.#lost(code);
    this.#expectAnswer();
  }

  #expectAnswer() {
    this.#silence ??= setTimeout(() => this.#lost(), PATIENCE * (1 + Math.min(this.#failures, 3)));
  }

  #heard() {
    clearTimeout(this.#silence);
    this.#silence = undefined;
  }

  #lost(code) {
    this.#heard();
    const socket = this.#socket;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    [this.#socket, this.isOpen] = [undefined, false];
    // Spread out, so that a restarted server is not met by every page at once.
    const rest = Math.min(FIRST_REST * 2 ** this.#failures++, LONGEST_REST) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), rest);
    this.onDown(this.#failures, code);
  }
}
