// Animation on the board. Only transforms and opacity change, so the compositor does the work.

import { svg } from "../table/icons.js";

/** A pose is {x, y, scale} in the board's units, and may have a `turn` in degrees and a `flip`. */
function keyframe({ x, y, scale = 1, turn = 0, flip = 1, squash = 1, opacity = 1, offset, easing }) {
  const transform = `translate(${x}px, ${y}px) rotate(${turn}deg) scale(${scale * flip}, ${scale * squash})`;
  return { transform, opacity, ...(offset === undefined ? {} : { offset }), ...(easing && { easing }) };
}

export const symbol = (name, className = "") => svg("use", { href: `#${name}`, class: className });

/**
 * A layer over the pieces in which a pixel is one of the board's units. Each ghost is an <svg> of its
 * own there, since a shape that moves inside an <svg> has all of that laid out and painted again.
 */
export function ghostLayer(board) {
  const layer = Object.assign(document.createElement("div"), { className: "spots ghosts" });
  layer.setAttribute("aria-hidden", true);
  const overlay = board.lastElementChild;
  const { width, height } = overlay.viewBox.baseVal;
  new ResizeObserver(() => {
    const scale = Math.min(board.clientWidth / width, board.clientHeight / height);
    layer.style.transform = `scale(${scale}) translate(${-width / 2}px, ${-height / 2}px)`;
  }).observe(board);
  return board.insertBefore(layer, overlay);
}

export class Motion {
  #running = new Set();

  /** Ghosts are drawn in `layer`. While `isCalm()` holds, nothing moves and nothing is waited for. */
  constructor(layer, queue, isCalm) {
    Object.assign(this, { layer, queue, isCalm });
  }

  get isStill() {
    return this.isCalm() || this.queue.isSkipping || document.hidden;
  }

  wait(ms) {
    return this.isStill ? undefined : this.queue.wait(ms);
  }

  animate(element, keyframes, duration, { delay = 0, easing = "ease-in-out", ...options } = {}) {
    if (this.isStill) return undefined;
    const { rate } = this.queue;
    const animation = element.animate(keyframes, { duration: duration / rate, delay: delay / rate, easing, ...options });
    this.#running.add(animation);
    animation.addEventListener("finish", () => this.#running.delete(animation));
    return animation;
  }

  /** Takes a figure through these poses. It then rests where its own attribute puts it. */
  move(element, poses, duration, options) {
    return this.animate(element, poses.map(keyframe), duration, { fill: "backwards", ...options });
  }

  /** A drawing that exists only for the length of its animation. */
  ghost(drawing, poses, duration, options) {
    if (this.isStill) return;
    const ghost = this.layer.appendChild(svg("svg", { width: 1, height: 1 }, drawing));
    this.move(ghost, poses, duration, options).addEventListener("finish", () => ghost.remove());
  }

  /** A ring of things thrown out from a point. */
  burst(name, { x, y }, { count = 8, reach = 90, scale = 0.3, duration = 600, delay = 0 } = {}) {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + 0.3)) / count;
      const far = reach * (index % 2 ? 1 : 0.7);
      const end = { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) };
      const poses = [{ x, y, scale: 0 }, { ...end, scale, offset: 0.6 }, { ...end, y: end.y + 16, scale: scale / 2, opacity: 0 }];
      this.ghost(symbol(name), poses, duration, { delay, easing: "ease-out" });
    }
  }

  ripple(at, scale = 1.8, delay = 0) {
    this.ghost(symbol("ripple"), [{ ...at, scale: 0 }, { ...at, scale, opacity: 0 }], 600, { delay, easing: "ease-out" });
  }

  finish() {
    for (const animation of this.#running) animation.finish();
  }
}
