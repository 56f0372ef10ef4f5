// One move on its way to the server, and what is known of its fate. It touches no page.
// Sending a move twice is harmless, since it names the seq that it was made at.

const SLOW = 1_500;
const PATIENCE = 5_000;

export class Outbox {
  move = null;
  /** "", "slow" or, once it has been given up, "unanswered", "unsent" or "failed". */
  fate = "";
  #isPosted = false;
  #timers = [];

  /** `bySocket` says whether it could send. `byPost` must end in `answered` or `giveUp`. */
  constructor({ bySocket, byPost, onChange }) {
    Object.assign(this, { bySocket, byPost, onChange });
  }

  send(move) {
    if (this.move) return;
    this.#isPosted = false;
    this.#become(move, "");
    this.#timers = [setTimeout(() => this.#become(move, "slow"), SLOW), setTimeout(() => this.post(), PATIENCE)];
    if (!this.bySocket(move)) this.post();
  }

  /** The socket has failed it. */
  post() {
    if (!this.move || this.#isPosted) return;
    this.#isPosted = true;
    this.byPost(this.move);
  }

  answered() {
    this.#become(null, "");
  }

  giveUp(fate) {
    this.#become(null, fate);
  }

  /** The server has told where the game stands, and whether anyone `hasMoved` since it last did. */
  heard({ hasMoved }) {
    if (hasMoved) this.answered();
    else if (this.fate === "unanswered") this.giveUp("unsent");
  }

  #become(move, fate) {
    if (move === this.move && fate === this.fate) return;
    if (!move) this.#timers.forEach(clearTimeout);
    Object.assign(this, { move, fate });
    this.onChange();
  }
}
