// Lays a sketch from games/advice/sketches.py over the page's board. Given none, it takes the last away.

let shown = null;

export function showSketch(sketch) {
  const board = document.querySelector(".board");
  shown?.remove();
  shown = sketch ? board.lastElementChild.appendChild(sketch.cloneNode(true)) : null;
  board.classList.toggle("is-sketched", Boolean(shown));
}
