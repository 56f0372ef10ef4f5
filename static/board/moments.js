// How each cue is acted out. A moment is given the scene, and ends when the next may begin.
// It only shows things: the board is made true afterwards, whatever it did.

import { kindOf } from "../table/icons.js";
import { attack } from "./attacks.js";
import { tileOn } from "./cues.js";
import { erupt, whirl } from "./disasters.js";
import { symbol } from "./motion.js";

const STEP = 130;
const NEXT_HEX = 100; // no neighbour is further, in the board's units

/** Where a piece stands on this hex once the frame is done, if it stays there. */
function restOn({ change, board }, piece, hex) {
  const place = change.places.get(piece) ?? board.placeOf(piece);
  return place?.on === hex ? place : undefined;
}

function travel(scene, { piece, crew = [], path, hex }) {
  const { board, motion } = scene;
  const [start, ...centres] = path.map((one) => board.centreOf(one));
  const isForeseen = path[0] !== hex && board.poseOf(piece)?.on === hex;
  const isDive = Math.hypot(centres[0].x - start.x, centres[0].y - start.y) > NEXT_HEX;
  const duration = isDive ? 560 : 130 + STEP * centres.length;
  scene.sound(kindOf(piece) === "ship" ? "sail" : "step");
  if (isForeseen) return undefined;
  for (const name of [piece, ...crew]) {
    const from = board.poseOf(name);
    if (!from) continue;
    const over = ({ x, y }) => ({ on: hex, x: x + from.x - start.x, y: y + from.y - start.y, scale: from.scale });
    const end = restOn(scene, name, hex) ?? over(centres.at(-1));
    const under = [{ ...from, scale: 0, offset: 0.4 }, { ...end, scale: 0, offset: 0.6 }];
    board.show(name, end, { via: isDive ? under : centres.slice(0, -1).map(over), duration });
  }
  if (isDive) for (const [index, centre] of [start, centres[0]].entries()) motion.ripple(centre, 1.4, index * 300);
  return motion.wait(duration);
}

function enter(scene, { piece, hex }, from) {
  const pose = restOn(scene, piece, hex) ?? { on: hex, ...scene.board.centreOf(hex), scale: 0.7 };
  const drawing = scene.change.drawings.get(piece);
  scene.board.show(piece, pose, { drawing, via: [{ ...pose, ...from(pose) }], duration: 240, easing: "ease-out" });
}

/** Held up where everyone can see it: near the middle of the board's upper edge. */
const HELD_UP = { x: 532, y: 120 };

export const MOMENTS = {
  go: travel,
  sail: travel,
  lose: attack,
  wreck: attack,
  whirl,
  erupt,

  place(scene, cue) {
    scene.sound("place");
    if (scene.board.poseOf("foreseen")) return undefined;
    enter(scene, cue, ({ y }) => ({ y: y - 60, opacity: 0 }));
    return scene.motion.wait(140);
  },

  appear(scene, cue) {
    enter(scene, cue, () => ({ scale: 0 }));
    scene.motion.ripple(scene.board.centreOf(cue.hex));
    return scene.motion.wait(240);
  },

  jump(scene, { piece, hex }) {
    const { board, motion, sound } = scene;
    const from = board.poseOf(piece);
    if (!from) return undefined;
    const end = restOn(scene, piece, hex) ?? { ...from, y: from.y + 30 };
    sound("splash");
    board.show(piece, end, { via: [{ ...from, y: from.y - 36, turn: 25 }], duration: 320 });
    motion.ripple(end, 1, 260);
    return motion.wait(320);
  },

  async rescue({ board, motion, change, sound }, { piece }) {
    const [from, isle] = [board.poseOf(piece), change.places.get(piece)];
    if (!from || !isle) return;
    sound("rescue");
    // A swimmer leaves its wave behind.
    board.figure(piece).querySelector('[href="#wave"]')?.remove();
    const top = { x: (from.x + isle.x) / 2, y: Math.max(70, Math.min(from.y, isle.y) - 30), scale: 1.4 };
    board.show(piece, isle, { via: [top], duration: 520 });
    motion.burst("spark", isle, { delay: 420, reach: 100, scale: 0.45 });
    await motion.wait(560);
  },

  guard({ board, motion, sound }, { hex }) {
    const { x, y } = board.centreOf(hex);
    const leap = [-1, -0.5, 0, 0.5, 1].map((t) => ({ x: x + 90 * t, y: y - 90 * (1 - t * t), scale: 1.3, turn: 55 * t, opacity: Math.abs(t) === 1 ? 0 : 1 }));
    sound("dolphin");
    motion.ghost(symbol("dolphin"), leap, 650, { easing: "linear" });
    motion.ghost(symbol("guard"), [{ x, y, scale: 0 }, { x, y, scale: 1.5 }, { x, y, scale: 0.6, opacity: 0 }], 600, { delay: 200 });
    return motion.wait(650);
  },

  play({ motion, sound }, { back }) {
    const held = { ...HELD_UP, scale: 2 };
    sound("turn");
    motion.ghost(symbol(`back-${back}`), [{ ...held, flip: 0 }, { ...held, offset: 0.2 }, { ...held, offset: 0.85 }, { ...held, opacity: 0 }], 1000);
    return motion.wait(550);
  },

  sink({ board, motion, sound }, { hex }) {
    const tremble = (pose) => [{ ...pose, turn: -4, offset: 0.15 }, { ...pose, turn: 4, offset: 0.3 }, { ...pose, y: pose.y + 10, scale: 0.4, turn: 14, opacity: 0 }];
    sound("sink");
    board.hide(tileOn(hex), tremble, 480);
    motion.ripple(board.centreOf(hex), 2, 200);
    return motion.wait(400);
  },

  turn({ board, motion, sound }, { hex, back }) {
    const shown = { ...board.centreOf(hex), scale: 1.7 };
    const poses = [{ ...shown, flip: 0 }, { ...shown, offset: 0.25 }, { ...shown, offset: 0.8 }, { ...shown, scale: 0.8, opacity: 0 }];
    sound("turn");
    motion.ghost(symbol(`back-${back}`), poses, 650);
    return motion.wait(520);
  },

  /** The dice fall beside their roller's pawn. */
  roll({ motion, sound, colours }, { seat, face }) {
    const names = [colours[seat - 1][0], ...face.split(" ").map((word) => `die-${word}`)];
    sound("roll");
    names.forEach((name, index) => {
      const rest = { x: HELD_UP.x + 125 * (index - (names.length - 1) / 2), y: HELD_UP.y, scale: 1.15 };
      const thrown = index ? { ...rest, x: rest.x - 110, scale: 0.3, turn: -400 } : rest;
      const poses = [{ ...thrown, opacity: 0, easing: "ease-out" }, { ...rest, offset: 0.3 }, { ...rest, offset: 0.85 }, { ...rest, opacity: 0 }];
      motion.ghost(symbol(name), poses, 1200, { easing: "linear" });
    });
    return motion.wait(480);
  },

  /** A creature is driven off. */
  remove({ board, motion, sound }, { piece, hex }) {
    const shield = { ...board.centreOf(hex), scale: 1.8 };
    sound("repel");
    motion.ghost(symbol("guard"), [{ ...shield, scale: 0 }, shield, { ...shield, opacity: 0 }], 550);
    board.hide(piece, (pose) => [{ ...pose, x: pose.x + 130, y: pose.y - 110, turn: 300, scale: 0.2, opacity: 0 }], 600, { delay: 120 });
    return motion.wait(600);
  },
};
