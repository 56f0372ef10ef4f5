// What the player has taken up so far, and what a tap or a drop does next. It touches no page.
//
// A `spot` is where a pointer came down or let go: its `hex`, that hex's `pieces` from the nearest,
// whether it `isTouch`, and whether the hex `isEnlarged` there. A key has only a hex.

import { explorer, readChoices, readRoute, ship } from "./choices.js";
import { kindOf } from "./icons.js";

const SHORE = 190; // how far from its landing hex an isle reaches, in the board's units

const distinct = (subjects) => [...new Map(subjects.map((one) => [one.key, one])).values()];

export class Selection {
  choices = [];
  lacksRoutes = false; // until the server has told the far hexes and their risks, only the near are offered
  card = null; // a tile of the hand that is being looked at
  taken = null; // the subject that the player took up
  asked = null; // {hex, choices, subjects}: a tap that could mean several things
  inspected = null; // a hex whose pieces are listed
  pending = null; // a choice that waits to be confirmed
  #lastRoute = null;
  #viewer;

  /** `send` is given each choice that is made. `ownColours` and `confirmsAll` are asked when needed. */
  constructor({ board, facts, send, ownColours, confirmsAll }) {
    Object.assign(this, { board, facts, send, ownColours, confirmsAll });
  }

  /** The board has changed. Whatever is still possible stays taken up. */
  refresh() {
    const choices = readChoices(this);
    if (choices.length && !choices.some(({ card }) => card === this.card)) this.card = null;
    if (this.facts.viewer !== this.#viewer) this.card = null;
    this.#viewer = this.facts.viewer;
    this.choices = choices;
    this.lacksRoutes = choices.some(({ subject }) => subject?.hex);
    this.taken = this.subjects.find(({ key }) => key === this.taken?.key) ?? null;
    this.pending = this.asked = null;
    if (choices.length) this.inspected = null;
  }

  learn(routes) {
    this.choices = [...routes.map((route) => readRoute(route, this)), ...this.choices.filter(({ subject }) => !subject?.hex)];
    this.lacksRoutes = false;
    this.pending &&= this.choices.find(({ notation }) => notation === this.pending.notation) ?? this.pending;
  }

  get offered() {
    return this.choices.filter((choice) => (choice.card ?? null) === this.card);
  }

  get subjects() {
    return distinct(this.offered.map((choice) => choice.subject).filter(Boolean));
  }

  /** Where there is only one, it need not be taken up. */
  get subject() {
    if (this.taken) return this.taken;
    const { subjects } = this;
    return subjects.length === 1 ? subjects[0] : null;
  }

  /** The choices that need nothing more taken up. */
  get open() {
    const { subject: held } = this;
    // Nobody sets out in order to come back, or to jump off a ship that they have yet to board.
    const isDetour = ({ cost, target, verb }) => cost > 1 && (target === held.hex || verb === "jump");
    return this.offered.filter((choice) => !choice.subject || (choice.subject.key === held?.key && !isDetour(choice)));
  }

  /** Whoever heads for a ship means to board it, unless that costs more. Swimming beside it has a button. */
  waysTo(hex) {
    const ways = hex && hex !== this.subject?.hex ? this.open.filter(({ target }) => target === hex) : [];
    const boarding = ways.find(({ verb }) => verb === "board");
    return boarding && ways.every(({ cost }) => cost >= boarding.cost) ? [boarding] : ways;
  }

  subjectsOn(hex) {
    return this.subjects.filter((subject) => hex && subject.hex === hex);
  }

  tap(spot) {
    const { hex, pieces } = spot;
    // Only the button confirms, so no number of taps on the board can.
    if (this.pending?.target === hex) return;
    this.pending = this.asked = this.inspected = null;
    const choices = spot.isEnlarged && this.subjectsOn(hex).length ? [] : this.waysTo(hex);
    const subjects = choices[0]?.verb === "board" ? [] : this.subjectsOn(hex);
    const isPlain = choices.length + subjects.length <= 1 || (pieces && !choices.length);
    if (!isPlain) this.asked = { hex, choices, subjects };
    else if (choices.length) this.#aim(choices[0], spot, { isOneTap: !this.taken });
    else if (!subjects.length) this.#tapInVain(hex);
    else {
      const meant = this.#meant(spot);
      this.take(meant.key === this.taken?.key ? null : meant);
    }
  }

  /** What a drag from this spot would carry. */
  liftable(spot) {
    return spot.hex && this.taken?.hex === spot.hex && !spot.isEnlarged ? this.taken : this.#meant(spot);
  }

  /** Lets go of the subject. Gives the choice that this made, or that now waits to be confirmed. */
  drop(spot) {
    const { hex, point } = spot;
    const isAshore = ({ x, y }) => !hex && Math.hypot(x - point.x, y - point.y) < SHORE;
    const landings = this.open.filter(({ subject, shore }) => subject && shore && isAshore(this.board.centreOf(shore)));
    const choices = [...this.waysTo(hex), ...landings];
    if (choices.length > 1) this.asked = { hex, choices, subjects: [] };
    else if (choices.length) return this.#aim(choices[0], spot);
    else if (hex && hex !== this.subject.hex) this.#tapInVain(hex);
    return undefined;
  }

  tapCard(card) {
    this.card = this.card === card ? null : card;
    this.take(null);
  }

  take(subject) {
    Object.assign(this, { taken: subject, asked: null, inspected: null, pending: null });
  }

  /** A button says what it does, so it needs no confirming unless it does harm. */
  press(choice) {
    if (choice.isHarmful) Object.assign(this, { pending: choice, asked: null, inspected: null });
    else this.commit(choice);
  }

  cancel() {
    if (this.pending || this.asked) this.pending = this.asked = null;
    else this.tapCard(null);
  }

  commit(choice) {
    // What one gesture did, one press takes back.
    const rows = choice.verb === "undo" && this.#lastRoute?.end === this.facts.seq ? this.#lastRoute.cost : 1;
    this.#lastRoute = { end: this.facts.seq + choice.cost, cost: choice.verb === "undo" ? 1 : choice.cost };
    this.tapCard(null);
    this.send({ ...choice, notation: Array(rows).fill(choice.notation).join() });
  }

  /** The nearest subject. But whoever touches a crew that has nowhere to go means its ship, at first. */
  #meant({ hex, pieces = [] }) {
    const subjects = this.subjectsOn(hex);
    const rank = ({ piece }) => pieces.findIndex((name) => name === piece || kindOf(name) === piece);
    const [nearest] = subjects.sort((one, other) => rank(one) - rank(other));
    const vessel = subjects.find(({ piece }) => piece === "ship");
    if (!vessel || this.taken?.hex === hex || !this.board.crewOn(hex).includes(nearest.piece)) return nearest;
    return this.offered.some(({ subject, verb }) => subject?.key === nearest.key && verb !== "jump") ? nearest : vessel;
  }

  // A finger misses more easily than a pointer, so it confirms whatever may not be undone. So does
  // a lone click that would move a piece, since it may have been meant to skip an animation.
  #aim(choice, { isTouch }, { isOneTap = false } = {}) {
    const isUnsure = isTouch || (isOneTap && choice.subject?.hex);
    const needsCare = choice.verb === "sink" || choice.isHarmful || (isUnsure && choice.isFinal !== false);
    if (needsCare || this.confirmsAll()) this.pending = choice;
    else this.commit(choice);
    return choice;
  }

  // Not among the choices, so the server will refuse it, and its answer names the rule.
  #tapInVain(hex) {
    const { subject, board } = this;
    const attempt = subject?.key ?? this.open.find((choice) => choice.target)?.verb;
    if (attempt && hex !== subject?.hex) return this.lacksRoutes || this.send({ notation: `${attempt} ${hex}` });

    const pieces = board.piecesOn(hex);
    const own = pieces.find((piece) => this.ownColours().includes(kindOf(piece)));
    const isMoving = !this.card && this.choices.some(({ verb }) => verb === "move" || verb === "sail");
    if (isMoving && !attempt && (own || pieces.map(kindOf).includes("ship"))) return this.take(own ? explorer(own, board) : ship(hex, board));
    this.take(null);
    if (pieces.length || board.lostOn(hex).length) this.inspected = hex;
  }
}
