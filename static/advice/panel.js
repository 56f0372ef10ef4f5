// Keeps the Help tab up to date while it is open, and marks its answers on the board.

const answerLine = document.getElementById("answer");
const panel = document.getElementById("advice");
const MARKS = ["asked", "threat"];
let isOpen = false; // noted as it changes, since asking the page would have it laid out in the middle of a move
let isAsking = false;
let isStale = false;
let isAwaited = false; // the player has asked something, so the board must come into view with the answer

function paint() {
  const marked = isOpen ? [...panel.querySelectorAll("[data-mark]")].map((answer) => answer.dataset) : [];
  for (const hex of document.querySelectorAll(".board .hex")) {
    const own = marked.filter(({ hexes }) => hexes.split(" ").includes(hex.dataset.hex));
    for (const name of MARKS) hex.classList.toggle(name, own.some(({ mark }) => mark === name));
  }
  // On a phone the tab is out of sight while the board is in it.
  const answer = isOpen && (panel.querySelector("#hint") ?? panel.querySelector('[data-mark="asked"]'));
  answerLine.textContent = answer ? gistOf(answer) : "";
  document.getElementById("ask-by-tap")?.setAttribute("aria-pressed", isAsking);
}

function gistOf(answer) {
  const steps = [...answer.querySelectorAll("ol > li")].map(({ textContent }, index) => `${index + 1}. ${textContent}`);
  return [...steps, ...[...answer.querySelectorAll(":scope > p:not(.help)")].map(({ textContent }) => textContent)].join(" ");
}

// The bar sticks to the top of a phone's screen, so only the top of the page shows the whole board.
const showBoard = () => scrollTo({ top: 0 });

const refresh = () => panel.dispatchEvent(new Event("change"));

function catchUp() {
  paint();
  if (!isStale || !isOpen) return;
  isStale = false;
  refresh();
}

panel.addEventListener("click", ({ target }) => {
  if (!target.closest("#ask-by-tap")) return;
  isAsking = !isAsking;
  if (isAsking) showBoard();
  paint();
});

// One tap only, so that the next one moves a piece again.
document.body.addEventListener("table:tapped", (event) => {
  if (!isAsking || !isOpen) return;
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

for (const type of ["change", "submit"]) panel.addEventListener(type, ({ isTrusted }) => (isAwaited ||= isTrusted));
panel.addEventListener("htmx:afterSettle", () => {
  paint();
  if (isAwaited && answerLine.offsetParent) showBoard();
  else if (isAwaited) document.getElementById("hint")?.scrollIntoView({ block: "nearest" });
  isAwaited = false;
});
new ResizeObserver(() => {
  isOpen = panel.offsetParent !== null;
  catchUp();
}).observe(panel);
