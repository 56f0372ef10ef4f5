// Keeps the Help tab up to date while it is open, and marks its answers on the board.

const panel = document.getElementById("advice");
const MARKS = ["asked", "threat", "hinted"];
let isAsking = false;
let isStale = false;

const isOpen = () => panel.offsetParent !== null;

function paint() {
  const marked = isOpen() ? [...panel.querySelectorAll("[data-mark]")].map((answer) => answer.dataset) : [];
  for (const hex of document.querySelectorAll(".board .hex")) {
    const own = marked.filter(({ hexes }) => hexes.split(" ").includes(hex.dataset.hex));
    for (const name of MARKS) hex.classList.toggle(name, own.some(({ mark }) => mark === name));
  }
  document.getElementById("ask-by-tap")?.setAttribute("aria-pressed", isAsking);
}

const refresh = () => panel.dispatchEvent(new Event("change"));

function catchUp() {
  paint();
  if (!isStale || !isOpen()) return;
  isStale = false;
  refresh();
}

panel.addEventListener("click", ({ target }) => {
  if (!target.closest("#ask-by-tap")) return;
  isAsking = !isAsking;
  if (isAsking) document.querySelector(".stage").scrollIntoView({ block: "nearest" });
  paint();
});

// One tap only, so that the next one moves a piece again.
document.body.addEventListener("table:tapped", (event) => {
  if (!isAsking || !isOpen()) return;
  event.preventDefault();
  isAsking = false;
  document.getElementById("asked-hex").value = event.detail.hex;
  refresh();
});

document.body.addEventListener("table:changed", () => {
  document.getElementById("hint")?.remove();
  // Until it is first opened, it holds only a link to its page.
  isStale = !panel.querySelector(":scope > a");
  catchUp();
});

panel.addEventListener("htmx:afterSettle", paint);
new ResizeObserver(catchUp).observe(panel);
