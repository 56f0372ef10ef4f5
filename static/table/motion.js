// Acts out a frame's cues (games/screen/cues.py). The board beneath is already right, so any of
// this can be skipped: by a tap or a key, by the next frame, or for good.

import { board, centreOf } from "./board.js";
import { figure, svg } from "./icons.js";
import { prefers } from "./preferences.js";
import { sound } from "./sound.js";

const GLIDE = 260;
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const effects = board.insertBefore(svg("g", { class: "spots effects", "aria-hidden": true }), board.querySelector(".targets"));

let running = [];
let foreseen = null; // what the player's own tap has already shown

const isStill = () => calm.matches || !prefers("motion") || document.hidden;

function animate(element, keyframes, options) {
  const animation = element.animate(keyframes, { easing: "ease-in-out", fill: "backwards", ...options });
  running.push(animation);
  return animation;
}

function skip() {
  for (const animation of running.splice(0)) animation.cancel();
  effects.replaceChildren();
}
for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => foreseen || skip());

function drawn(hex, pieces) {
  const selectors = pieces.map((piece) => `[data-piece="${piece}"]${piece === "ship" ? ', [href="#hull"]' : ""}`);
  return board.querySelectorAll(`#h-${hex} > :is(${selectors})`);
}

function offset(from, to) {
  const [one, other] = [centreOf(from), centreOf(to)];
  return `${other.x - one.x}px ${other.y - one.y}px`;
}

// A drawing that exists only for the length of its animation.
function ghost(hex, drawing, keyframes, options) {
  const { x, y } = centreOf(hex);
  const place = effects.appendChild(svg("g", { transform: `translate(${x} ${y})` }, drawing));
  animate(drawing, keyframes, options).addEventListener("finish", () => options.fill || place.remove());
}

// Each begins at `delay` and gives how long the next should wait for it.
const CUES = {
  go(delay, origin, target, ...pieces) {
    const keyframes = { translate: [offset(target, origin), "0 0"] };
    for (const element of drawn(target, pieces)) animate(element, keyframes, { delay, duration: GLIDE });
    return GLIDE;
  },
  drop(delay, hex, piece) {
    const keyframes = { translate: ["0 -40px", "0 0"], opacity: [0, 1] };
    for (const element of drawn(hex, [piece])) animate(element, keyframes, { delay, duration: 220, easing: "ease-in" });
    return 60;
  },
  safe(delay, hex, piece) {
    ghost(hex, figure(piece), { translate: ["0 0", "0 -70px"], scale: [0.7, 1.3], opacity: [1, 1, 0] }, { delay, duration: 800 });
    return 200;
  },
  sink(delay, hex, terrain) {
    const keyframes = { scale: [1, 1.06, 0.3], rotate: ["0deg", "-4deg", "16deg"], opacity: [1, 1, 0] };
    ghost(hex, figure(terrain), keyframes, { delay, duration: 520 });
    return delay ? 40 : 380;
  },
  turn(delay, hex, back) {
    const size = { whirlpool: 3, volcano: 5 }[back] ?? 1.5;
    const keyframes = { scale: ["0 1", size, size, size], opacity: [0.5, 1, 1, 0] };
    if (back === "whirlpool") keyframes.rotate = ["0deg", "540deg"];
    if (back === "volcano") animate(board, { translate: ["0 0", "5px -3px", "-5px 3px", "0 0"] }, { delay, duration: 140, iterations: 9 });
    ghost(hex, figure(`back-${back}`), keyframes, { delay, duration: 500 + 300 * size });
    return 450;
  },
  hit(delay, hex, attacker, ...victims) {
    ghost(hex, svg("circle", { class: "splash", r: 40 }), { scale: [0, 1, 1.8], opacity: [0, 1, 0] }, { delay, duration: 600 });
    for (const element of drawn(hex, [attacker])) animate(element, { scale: [1, 1.6, 1] }, { delay, duration: 450 });
    victims.forEach((victim, index) => {
      const translate = [`${(index - (victims.length - 1) / 2) * 30}px -10px`, "0 20px"];
      ghost(hex, figure(victim), { translate, scale: [0.7, 0], rotate: ["0deg", "200deg"] }, { delay, duration: 750 });
    });
    return attacker === "whirlpool" ? 40 : 350;
  },
  roll(delay) {
    const keyframes = { rotate: ["-540deg", "0deg"], scale: [0, 1.35, 1] };
    for (const die of document.querySelectorAll("#dice .icon")) animate(die, keyframes, { delay, duration: 550, easing: "ease-out" });
    return 0;
  },
};

// A route arrives a hex at a time, but the piece is drawn only where it ends.
function joinRoutes(cues) {
  return cues.reduce((joined, cue) => {
    const last = joined.at(-1);
    if (cue[0] === "go" && last?.[0] === "go" && last[3] === cue[3] && last[2] === cue[1]) last[2] = cue[2];
    else joined.push(cue);
    return joined;
  }, []);
}

export function actOut(packed = "") {
  skip();
  let delay = 0;
  for (const [name, ...details] of joinRoutes(packed.split(";").filter(Boolean).map((cue) => cue.split(" ")))) {
    const wasShown = ["go", "drop"].includes(name) && foreseen && details.slice(0, 2).includes(foreseen);
    sound(name === "turn" && details[1] === "volcano" ? "volcano" : name, delay);
    if (!isStill() && !wasShown) delay += CUES[name](delay, ...details);
  }
  foreseen = null;
}

// Shows a tap at once. The server's frame then takes its place, or a refusal takes it back.
export function foresee({ verb, subject, target }, colour) {
  if (!target) return;
  skip();
  foreseen = target;
  const options = { duration: isStill() ? 0 : GLIDE, fill: "forwards" };
  if (subject?.hex) {
    const crew = verb === "sail" ? board.querySelectorAll(`#h-${subject.hex} > [data-piece="ship"] ~ :has(~ [href="#hull"])`) : [];
    for (const element of [...drawn(subject.hex, [subject.piece]), ...crew]) {
      animate(element, { translate: offset(subject.hex, target) }, options);
    }
  } else if (verb === "sink") {
    animate(board.querySelector(`#h-${target} > use`), { opacity: 0.5 }, options);
  } else {
    ghost(target, figure(verb === "launch" ? "ship" : (subject?.piece ?? colour)), { scale: [1.1, 0.8] }, options);
  }
}
