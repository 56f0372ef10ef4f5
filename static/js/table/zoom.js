// Doubles the board inside its frame, which then scrolls.

const button = document.getElementById("zoom");
const viewport = document.getElementById("viewport");

button.hidden = false;
button.addEventListener("click", () => {
  button.ariaPressed = viewport.classList.toggle("zoomed");
  const centre = viewport.querySelector(".hex.picked") ?? viewport.querySelector('[data-hex="G6"]');
  const [inner, outer] = [centre.getBoundingClientRect(), viewport.getBoundingClientRect()];
  viewport.scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
});
