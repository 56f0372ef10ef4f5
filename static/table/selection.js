// What the player has taken up so far, and what a tap does next.

import { explorer, readChoices, ship } from "./choices.js";
import { kindOf } from "./icons.js";
import { prefers } from "./preferences.js";
import { fetchRoutes } from "./reach.js";
import { board, ownColours } from "./stage.js";

const distinct = (subjects) => [...new Map(subjects.map((one) => [one.key, one])).values()];
const isTouch = matchMedia("(pointer: coarse)");

export class Selection {
  choices = [];
  card = null; // a tile of the hand that is being looked at
  subject = null;
  routes = null; // the subject's choices with the far ones and their risks, once the server has said
  routing = null; // the wait for those
  asked = null; // {hex, choices, subjects}: a tap that could mean several things, or nothing
  pending = null; // a choice that waits to be confirmed

  constructor({ send, changed }) {
    Object.assign(this, { send, changed });
  }

  // The board has changed. Whatever is still possible stays taken up.
  refresh() {
    const { pending, asked } = this;
    this.choices = readChoices();
    if (this.choices.length && !this.choices.some(({ card }) => card === this.card)) this.card = null;
    this.take(this.subjects.find((subject) => subject.key === this.subject?.key) ?? null);
    if (this.choices.some((choice) => choice.notation === pending?.notation)) this.pending = pending;
    if (asked && !this.choices.length) this.asked = { hex: asked.hex, choices: [], subjects: [] };
  }

  get offered() {
    return this.choices.filter((choice) => (choice.card ?? null) === this.card);
  }

  get subjects() {
    return distinct(this.offered.map((choice) => choice.subject).filter(Boolean));
  }

  // The choices that need nothing more taken up.
  get open() {
    const own = this.routes ?? this.offered.filter(({ subject }) => subject && subject.key === this.subject?.key);
    // Nobody sets out in order to come back, or to jump off a ship that they have yet to board.
    const isDetour = ({ cost, target, verb }) => cost > 1 && (target === this.subject.hex || verb === "jump");
    return [...own.filter((choice) => !isDetour(choice)), ...this.offered.filter((choice) => !choice.subject)];
  }

  async tapHex(hex) {
    if (this.pending?.target === hex) return this.commit(this.pending);
    await this.routing;
    this.pending = this.asked = null;
    const choices = this.open.filter((choice) => choice.target === hex && hex !== this.subject?.hex);
    const isBoarding = choices.some((choice) => choice.verb === "board");
    const subjects = this.subjects.filter((subject) => subject.hex === hex && !isBoarding);
    if (choices.length + subjects.length > 1) this.asked = { hex, choices, subjects };
    else if (choices.length) this.#aim(choices[0]);
    else if (subjects.length) this.take(subjects[0].key === this.subject?.key ? null : subjects[0]);
    else this.#tapInVain(hex);
  }

  tapCard(card) {
    this.card = this.card === card ? null : card;
    this.take(null);
  }

  async press({ notation }) {
    await this.routing;
    const choice = this.open.find((open) => open.notation === notation);
    if (choice?.isHarmful) Object.assign(this, { pending: choice, asked: null });
    else if (choice) this.commit(choice);
  }

  take(subject) {
    const sole = this.subjects.length === 1 ? this.subjects[0] : null;
    Object.assign(this, { subject: subject ?? sole, routes: null, routing: null, asked: null, pending: null });
    if (this.subject?.hex) this.routing = this.#route(this.subject);
  }

  cancel() {
    if (this.pending || this.asked) this.pending = this.asked = null;
    else this.tapCard(null);
  }

  commit(choice) {
    Object.assign(this, { subject: null, routes: null, card: null, asked: null, pending: null });
    this.send(choice);
  }

  async #route(subject) {
    const routes = await fetchRoutes(subject);
    if (this.subject !== subject) return;
    Object.assign(this, { routes, routing: null });
    this.changed();
  }

  // A finger misses more easily than a pointer, so it confirms whatever cannot be undone.
  #aim(choice) {
    const isFinal = choice.isFinal ?? true;
    const needsCare = choice.verb === "sink" || choice.isHarmful || (isFinal && isTouch.matches);
    if (needsCare || prefers("confirm")) this.pending = choice;
    else this.commit(choice);
  }

  // Not among the choices, so the server will refuse it, and its answer names the rule.
  #tapInVain(hex) {
    const attempt = this.subject?.key ?? this.open.find((choice) => choice.target)?.verb;
    if (attempt && hex !== this.subject?.hex) return this.send({ notation: `${attempt} ${hex}` });

    const pieces = board.piecesOn(hex);
    const own = pieces.find((piece) => ownColours().includes(kindOf(piece)));
    const isMoving = !this.card && this.choices.some(({ verb }) => verb === "move" || verb === "sail");
    if (isMoving && !attempt && (own || pieces.map(kindOf).includes("ship"))) return this.take(own ? explorer(own) : ship(hex));
    this.take(null);
    if (pieces.length || board.lostOn(hex).length) this.asked = { hex, choices: [], subjects: [] };
  }
}
