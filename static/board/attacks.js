// Each creature's own way of attacking. Each says how soon its blow lands, and how its victims go.

import { kindOf } from "../table/icons.js";
import { symbol } from "./motion.js";

const under = (pose) => [{ ...pose, y: pose.y + 30, scale: pose.scale / 3, turn: 40, opacity: 0 }];

const ATTACKS = {
  /** A fin circles, and jaws close. */
  shark(motion, { x, y }) {
    const round = [0, 1, 2, 3, 4, 5, 6].map((step) => {
      const [angle, reach] = [(step * Math.PI) / 3, 85 - 7 * step];
      return { x: x + reach * Math.cos(angle), y: y + 0.6 * reach * Math.sin(angle), scale: 0.8, flip: step < 3 ? -1 : 1, opacity: step % 6 ? 1 : 0 };
    });
    motion.ghost(symbol("fin"), round, 520, { easing: "linear" });
    for (const side of [-1, 1]) {
      const jaw = (gap, more) => ({ x, y: y + side * gap, scale: 1.7, squash: -side, ...more });
      motion.ghost(symbol("jaw"), [jaw(40, { opacity: 0 }), jaw(60, { offset: 0.35 }), jaw(0, { offset: 0.5 }), jaw(0, { offset: 0.8 }), jaw(0, { opacity: 0 })], 620, { delay: 380, easing: "linear" });
    }
    return { lands: 690, leave: (pose) => [{ ...pose, scale: 0 }], lasts: 80 };
  },

  /** It breaches, and comes down on the ship. */
  whale(motion, { x, y }) {
    const poses = [
      { x: x - 90, y: y + 30, scale: 0.7, turn: -50, opacity: 0, easing: "ease-out" },
      { x: x - 30, y: y - 100, scale: 2, turn: -15, offset: 0.45, easing: "ease-in" },
      { x, y: y - 10, scale: 1.9, turn: 35, offset: 0.7 },
      { x, y: y + 20, scale: 1, turn: 50, opacity: 0 },
    ];
    motion.ghost(symbol("whale"), poses, 800, { easing: "linear" });
    motion.burst("drop", { x, y }, { count: 10, reach: 140, scale: 0.4, delay: 540 });
    const capsize = (pose) => [{ ...pose, x: x + 70, y: y - 60, turn: 130 }, { ...pose, x: x + 100, y: y + 20, turn: 200, opacity: 0 }];
    return { lands: 540, leave: capsize, lasts: 520 };
  },

  /** It rears, sways and strikes. */
  serpent(motion, { x, y }) {
    const reared = { x: x - 60, y: y - 55, scale: 2 };
    const poses = [
      { ...reared, y, squash: 0.1, opacity: 0 },
      { ...reared, turn: -8, offset: 0.25 },
      { ...reared, turn: 4, offset: 0.4 },
      { ...reared, turn: -22, offset: 0.58 },
      { ...reared, x: x - 50, y: y - 15, turn: 48, offset: 0.68 },
      { ...reared, x: x - 30, y: y + 10, scale: 1, turn: 60, opacity: 0 },
    ];
    motion.ghost(symbol("serpent"), poses, 950, { easing: "linear" });
    return { lands: 640, leave: under, lasts: 300 };
  },

  /** Arms rise all round, and pull the ship down. */
  octopus(motion, { x, y }) {
    [-70, -38, 38, 70].forEach((across, index) => {
      const arm = { x: x + across, y: y + (Math.abs(across) > 50 ? 30 : 55), scale: 1.4, flip: -Math.sign(across) };
      const lean = Math.sign(across) * -1;
      const poses = [{ ...arm, squash: 0 }, { ...arm, turn: -15 * lean, offset: 0.35 }, { ...arm, turn: 28 * lean, offset: 0.65 }, { ...arm, turn: 35 * lean, squash: 0 }];
      motion.ghost(symbol("tentacle"), poses, 850, { delay: index * 40 });
    });
    return { lands: 560, leave: (pose) => [{ ...pose, turn: -14, offset: 0.25 }, ...under(pose)], lasts: 420 };
  },

  /** Its lure glows in the dark water, and then it swallows everything. */
  monster(motion, { x, y }) {
    const far = { x: x - 130, y, scale: 1.2 };
    motion.ghost(symbol("spark"), [{ x, y: y - 60, scale: 0 }, { x, y: y - 60, scale: 0.6 }, { x, y: y - 60, scale: 0.2, opacity: 0 }], 450);
    const poses = [{ ...far, opacity: 0 }, { ...far, scale: 1.6, opacity: 0.6, offset: 0.4 }, { x: x - 45, y: y - 20, scale: 2.7, offset: 0.62 }, { x: x - 20, y, scale: 2.3, squash: 0.75, offset: 0.78 }, { x, y, scale: 0.8, opacity: 0 }];
    motion.ghost(symbol("monster"), poses, 950, { easing: "linear" });
    return { lands: 560, leave: (pose) => [{ ...pose, scale: 0 }], lasts: 120 };
  },
};

export async function attack({ board, motion, sound }, { piece, pieces = [], hex, cause }) {
  const centre = board.centreOf(hex);
  const { lands, leave, lasts } = ATTACKS[cause](motion, centre);
  sound(cause);
  // The creature itself gives way to its larger self.
  for (const name of board.shownOn(hex).filter((one) => kindOf(one) === cause).slice(-1)) {
    motion.animate(board.figure(name), { opacity: [1, 0, 0, 0, 0, 0, 1] }, lands + 400, { easing: "linear" });
  }
  await motion.wait(lands);
  for (const victim of [piece, ...pieces].filter(Boolean)) board.hide(victim, leave, lasts, { easing: "ease-out" });
  motion.ripple(centre, 2.4);
  await motion.wait(340);
}
