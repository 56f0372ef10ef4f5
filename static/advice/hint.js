// Draws the hint on the board for as long as the Help tab shows it.

import { showSketch } from "./sketch.js";

const panel = document.getElementById("advice");
const draw = () => showSketch(panel.offsetParent && panel.querySelector("#hint .sketch"));

new MutationObserver(draw).observe(panel, { childList: true, subtree: true });
new ResizeObserver(draw).observe(panel);

// The first hint after an upgrade waits for the evaluator to be compiled.
const showThinking = (is) => document.getElementById("thinking")?.toggleAttribute("hidden", !is);
panel.addEventListener("htmx:beforeRequest", ({ detail }) => showThinking(detail.requestConfig.parameters.hint));
panel.addEventListener("htmx:afterRequest", () => showThinking(false));
