// The count at the end: treasure is turned up one explorer at a time, and only then is there a winner.
// ending.css hides whatever would tell, for as long as the body has `data-counting`.

import { sound } from "../board/sound.js";
import { board, theatre } from "./stage.js";

const WHOLE_COUNT = 5000;
const table = document.getElementById("table");

/** `show` acts out the rows, and swaps in the standings. */
export async function withCount(rows, show) {
  const count = rows.flatMap(({ cues }) => cues).find(({ name }) => name === "count");
  if (!count) return show();
  document.body.toggleAttribute("data-counting", true);
  try {
    await show();
    await turnUp(count.treasure);
  } finally {
    document.body.toggleAttribute("data-counting", false);
    for (const element of table.querySelectorAll(".up")) element.classList.remove("up");
  }
  sound("winner");
  theatre.motion.animate(table.querySelector("#ending h2"), { transform: ["scale(0.7)", "scale(1.08)", "none"], opacity: [0, 1, 1] }, 450);
}

async function turnUp(treasure) {
  const { motion } = theatre;
  const scoreOf = (seat) => table.querySelector(`#ending [data-seat="${seat}"] .score`);
  const totals = theatre.colours.map(() => 0);
  for (const index of totals.keys()) scoreOf(index + 1).textContent = 0;
  await motion.wait(600);
  for (const [index, [explorer, seat, value]] of treasure.entries()) {
    const [figure, pose] = [board.figure(explorer), board.placeOf(explorer)];
    const coin = table.querySelector(`#ending [data-of="${explorer}"]`);
    for (const element of [figure, coin]) element.classList.add("up");
    scoreOf(seat).textContent = totals[seat - 1] += value;
    motion.move(figure, [pose, { ...pose, y: Math.max(pose.y, 85), scale: 1.5 }, pose], 520);
    for (const element of [coin, scoreOf(seat)]) motion.animate(element, { transform: ["scale(1.7)", "none"] }, 260);
    if (!motion.isStill) sound("coin", 2 ** (index / treasure.length / 2));
    await motion.wait(treasure.length - index <= 3 ? 650 : Math.min(420, WHOLE_COUNT / treasure.length));
  }
}

table.addEventListener("click", ({ target }) => target.closest(".counting button") && theatre.skip());
