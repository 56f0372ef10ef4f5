// The whirlpool and the volcano.

import { svg } from "../table/icons.js";
import { symbol } from "./motion.js";

export async function whirl({ board, motion, sound }, { hex, taken }) {
  const centre = board.centreOf(hex);
  const spiral = ({ x, y, scale }) => {
    const [reach, start] = [Math.hypot(x - centre.x, y - centre.y), Math.atan2(y - centre.y, x - centre.x)];
    return [1, 2, 3, 4, 5, 6, 7, 8].map((step) => {
      const [left, angle] = [1 - step / 8, start + step * 0.9];
      return { x: centre.x + reach * left * Math.cos(angle), y: centre.y + reach * left * Math.sin(angle), scale: scale * Math.sqrt(left), turn: step * 52 };
    });
  };
  sound("whirlpool");
  const poses = [{ ...centre, scale: 0.5, opacity: 0 }, { ...centre, scale: 2.7, turn: 240, offset: 0.25 }, { ...centre, scale: 2.6, turn: 720, offset: 0.75 }, { ...centre, scale: 0, turn: 1000 }];
  motion.ghost(symbol("spiral"), poses, 1250, { easing: "linear" });
  for (const name of taken) board.hide(name, spiral, 950, { delay: 150, easing: "ease-in" });
  await motion.wait(1150);
}

export async function erupt({ board, motion, change, sound }, { hex }) {
  const centre = board.centreOf(hex);
  const summit = change.places.get("volcano") ?? { ...centre, scale: 1.9 };
  const shake = (size, iterations) => {
    const transform = ["none", `translate(${size}px, ${-size / 2}px)`, `translate(${-size}px, ${size / 2}px)`, "none"];
    motion.animate(board.element, { transform }, 130, { iterations });
  };
  sound("volcano");
  shake(2, 6);
  board.show("volcano", summit, { drawing: change.drawings.get("volcano"), via: [{ ...centre, scale: 0.3 }], duration: 800, easing: "ease-in" });
  await motion.wait(800);

  const crater = { x: summit.x, y: summit.y - 20 * summit.scale };
  shake(6, 7);
  motion.ghost(svg("circle", { r: 50, class: "blast" }), [{ ...crater, scale: 0, opacity: 0.8 }, { ...crater, scale: 16, opacity: 0 }], 1100, { easing: "ease-out" });
  for (let index = 0; index < 14; index++) {
    const [across, up] = [((index * 5) % 14) * 52 - 338, 150 + ((index * 3) % 5) * 45];
    const flight = [0, 0.25, 0.5, 0.75, 1].map((t) => ({ x: crater.x + across * t, y: crater.y - up * 4 * t * (1 - t) + 170 * t * t, scale: t ? 0.5 : 0, turn: 300 * t, opacity: t < 1 ? 1 : 0 }));
    motion.ghost(symbol("ember"), flight, 1000, { delay: index * 45, easing: "linear" });
  }
  // The blast takes whoever is left, the nearest first.
  for (const name of change.gone) {
    const pose = board.poseOf(name);
    const delay = pose && Math.hypot(pose.x - centre.x, pose.y - centre.y) * 1.4;
    board.hide(name, () => [{ ...pose, y: pose.y + 20, scale: 0, opacity: 0 }], 400, { delay });
  }
  await motion.wait(1600);
}
