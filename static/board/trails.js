// What each seat did in its latest turn, kept from the rows as they are shown. It touches no page.

import { asMoments } from "./cues.js";

export class Trails {
  #turns = new Map(); // for each seat, the cues of each row of its turn
  #active = null;

  add({ by, cues }) {
    const [first] = cues;
    if (first?.name === "note" || !by) return;
    if (first?.name === "place") this.#begin(by);
    if (!this.#active) this.#begin(by);
    const rows = this.#turns.get(this.#active);
    if (first?.name === "undo") return void rows.pop();
    rows.push(cues);
    const next = cues.findLast(({ name }) => name === "begin");
    if (next) this.#begin(next.seat);
    if (cues.at(-1)?.name === "count") this.#forget();
  }

  /** The oldest first. Each is a moment, with the seat in whose turn it was. */
  get marks() {
    return [...this.#turns].flatMap(([seat, rows]) => {
      const cues = rows.flat();
      const isHarm = ({ name }) => ["sink", "lose", "wreck"].includes(name);
      // A whirlpool is one moment, but leaves a mark on each hex.
      return [...asMoments(cues).filter((moment) => !isHarm(moment)), ...cues.filter(isHarm)].map((moment) => ({ ...moment, seat }));
    });
  }

  #forget() {
    this.#turns.clear();
    this.#active = null;
  }

  #begin(seat) {
    this.#turns.delete(seat);
    this.#turns.set(seat, []);
    this.#active = seat;
  }
}
