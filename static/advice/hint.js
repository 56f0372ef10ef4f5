// Draws the hint on the board for as long as the Help tab shows it.

import { showSketch } from "./sketch.js";

const panel = document.getElementById("advice");
const draw = () => showSketch(panel.offsetParent && panel.querySelector("#hint .sketch"));

new MutationObserver(draw).observe(panel, { childList: true, subtree: true });
new ResizeObserver(draw).observe(panel);

// Only a hint that was asked for by its button. One that follows a move must leave the board in sight.
let wasAsked = false;
panel.addEventListener("click", ({ target }) => (wasAsked = target.id === "ask-hint"));
panel.addEventListener("htmx:afterSettle", () => {
  if (wasAsked) document.getElementById("hint")?.scrollIntoView({ block: "nearest" });
  wasAsked = false;
});
