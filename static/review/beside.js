// Shows the verdict on the turn in hand beside the replay's controls, and its better way on the board.

import { showSketch } from "../advice/sketch.js";

const note = Object.assign(document.createElement("div"), { id: "coach-note" });
let at = Number(document.getElementById("at").defaultValue);
let shown = null;

function follow() {
  const turns = [...document.querySelectorAll("#review .judged > li")];
  const turn = turns.find(({ dataset }) => dataset.first - 1 <= at && at < dataset.last);
  showSketch(Number(turn?.dataset.slip) === at && turn.querySelector(".sketch"));
  if (turn !== shown) note.replaceChildren(...(turn?.cloneNode(true).children ?? []));
  shown = turn;
}

document.getElementById("replay-controls").append(note);
document.addEventListener("replay:shown", ({ detail }) => {
  at = detail.at;
  follow();
});
document.addEventListener("htmx:afterSettle", follow);
follow();
