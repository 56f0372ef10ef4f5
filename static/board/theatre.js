// A board, the queue of what it has yet to show, and the acting out of rows on it.
// The table, the lessons and the replay each have one.

import "./floor.js";
import { svg } from "../table/icons.js";
import { prefers } from "../table/preferences.js";
import { Board } from "./board.js";
import { asMoments } from "./cues.js";
import { drawTrails } from "./markings.js";
import { MOMENTS } from "./moments.js";
import { ghostLayer, Motion } from "./motion.js";
import { Queue } from "./queue.js";
import { sound } from "./sound.js";
import { Trails } from "./trails.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const SLIGHT_SOUNDS = ["step", "sail", "place", "turn", "roll"];

export class Theatre {
  trails = new Trails();

  /** `places` has the place of each figure that the server drew, and `colours` each seat's. */
  constructor(element, places, colours) {
    element.querySelector('[data-layer="mark"]').before(svg("g", { class: "trails" }));
    this.colours = colours;
    this.queue = new Queue();
    this.motion = new Motion(ghostLayer(element), this.queue, () => calm.matches || !prefers("motion"));
    this.board = new Board(element, places, this.motion);
    // A hidden page's timers are slowed, so it would fall behind.
    document.addEventListener("visibilitychange", () => document.hidden && this.skip());
  }

  /** Goes straight to the end of all that is queued. */
  skip() {
    this.queue.skip();
    this.motion.finish();
  }

  /** For a job of the queue. Acts out the rows, and then makes the board true to `change`. */
  async perform(rows, change) {
    const { board, motion, colours, queue } = this;
    const unheard = [];
    const scene = { board, motion, colours, change, sound: (name) => (motion.isStill ? unheard.push(name) : sound(name)) };
    try {
      for (const moment of asMoments(rows.flatMap(({ cues }) => cues))) await MOMENTS[moment.name]?.(scene, moment);
    } catch (error) {
      reportError(error);
    }
    // All at once they would be a din, so only the gravest is played.
    const gravest = unheard.findLast((name) => !SLIGHT_SOUNDS.includes(name)) ?? unheard.at(-1);
    if (gravest && !queue.isSkipping) sound(gravest);
    board.apply(change);
  }

  /** Adds these rows to the trails or, given `afresh`, starts from them. */
  trace(rows, { afresh = false } = {}) {
    if (afresh) this.trails = new Trails();
    for (const row of rows) this.trails.add(row);
    drawTrails(this.board, this.trails.marks, this.colours);
  }
}
