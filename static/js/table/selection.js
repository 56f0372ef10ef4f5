// What the player has taken up so far, and what a tap does next.

import { explorer, readChoices, ship } from "./choices.js";
import { piecesOn } from "./board.js";

const distinct = (subjects) => [...new Map(subjects.map((one) => [one.key, one])).values()];

export class Selection {
  choices = [];
  card = null; // a tile of the hand that is being looked at
  subject = null;
  carried = false; // the subject was kept from the last move, not chosen for this one
  asked = null; // {hex, choices, subjects}: a tap that could mean several things, or nothing
  pending = null; // a choice that waits to be confirmed

  constructor({ colours, send, confirmsEveryTap }) {
    Object.assign(this, { colours, send, confirmsEveryTap });
  }

  // The board has changed. Whatever is still possible stays taken up.
  refresh() {
    this.choices = readChoices();
    this.pending = this.choices.find((choice) => choice.notation === this.pending?.notation) ?? null;
    if (this.asked?.choices.length || this.asked?.subjects.length) this.asked = null;
    this.subject = this.subjects.find((subject) => subject.key === this.subject?.key) ?? null;
    this.#takeSoleSubject();
  }

  get offered() {
    return this.choices.filter((choice) => (choice.card ?? null) === this.card);
  }

  get subjects() {
    return distinct(this.offered.map((choice) => choice.subject).filter(Boolean));
  }

  // The choices that need nothing more taken up.
  get open() {
    return this.offered.filter((choice) => !choice.subject || choice.subject.key === this.subject?.key);
  }

  tapHex(hex) {
    if (this.pending?.target === hex) return this.commit(this.pending);
    this.pending = this.asked = null;
    const choices = this.open.filter((choice) => choice.target === hex && hex !== this.subject?.hex);
    const subjects = choices.length && !this.carried ? [] : this.subjects.filter((one) => one.hex === hex);
    if (choices.length + subjects.length > 1) this.asked = { hex, choices, subjects };
    else if (choices.length) this.#aim(choices[0]);
    else if (subjects.length) this.take(subjects[0].key === this.subject?.key && !this.carried ? null : subjects[0]);
    else this.#tapInVain(hex);
  }

  tapCard(card) {
    const next = this.card === card ? null : card;
    this.cancel();
    this.card = next;
    this.take(null);
  }

  take(subject) {
    Object.assign(this, { subject, carried: false, asked: null, pending: null });
    this.#takeSoleSubject();
  }

  cancel() {
    if (!this.pending && !this.asked) this.card = null;
    this.take(this.pending || this.asked ? this.subject : null);
  }

  commit(choice) {
    const sailed = choice.verb === "sail" ? ship(choice.target) : null;
    const subject = choice.verb === "place" ? null : (sailed ?? this.subject);
    Object.assign(this, { subject, carried: true, card: null, asked: null, pending: null });
    this.send(choice.notation);
  }

  #aim(choice) {
    if (choice.verb === "sink" || this.confirmsEveryTap()) this.pending = choice;
    else this.commit(choice);
  }

  #takeSoleSubject() {
    const subjects = this.subjects;
    if (!this.subject && subjects.length === 1) Object.assign(this, { subject: subjects[0], carried: false });
  }

  // Not among the choices, so the server will refuse it, and its answer names the rule.
  #tapInVain(hex) {
    const aimed = this.open.find((choice) => choice.target && !choice.subject);
    const attempt = this.subject && !this.carried ? this.subject.key : aimed?.verb;
    if (attempt && hex !== this.subject?.hex) return this.send(`${attempt} ${hex}`);

    const pieces = piecesOn(hex);
    const own = pieces.find((piece) => this.colours.includes(piece.replace(/\d+$/, "")));
    const isMoving = !this.card && this.choices.some(({ verb }) => verb === "move" || verb === "sail");
    if (isMoving && !attempt && (own || pieces.includes("ship"))) return this.take(own ? explorer(own) : ship(hex));
    this.take(null);
    if (pieces.length) this.asked = { hex, choices: [], subjects: [] };
  }
}
