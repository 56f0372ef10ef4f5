// The board that the server drew, as named figures: `red1`, `ship3`, `shark7`, `tile-F5`.
//
// Each figure has a true place, which only `apply` changes. Anything may show it elsewhere for a
// while, and `settle` brings back the truth.

import { kindOf, svg } from "../table/icons.js";

const GLIDE = 200;
const HULL = 32;

const isSame = (one, other) => one.x === other.x && one.y === other.y && one.scale === other.scale;

export const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const nearestFirst = (point, names, where) => names.sort((one, other) => gap(point, where(one)) - gap(point, where(other)));

export class Board {
  #figures = new Map();
  #places;
  #shown = new Map(); // the figures that are not as they truly are: where, or null if hidden
  #centres = new Map();

  constructor(element, places, motion) {
    Object.assign(this, { element, motion });
    this.surface = element.querySelector(".surface"); // the sheet that every touch lands on
    this.overlay = element.lastElementChild; // an empty sheet, for whatever is drawn over the pieces
    this.#places = new Map(places);
    this.hexes = new Map([...element.querySelectorAll(".hex")].map((hex) => [hex.dataset.hex, hex]));
    for (const [name, { x, y }] of this.hexes) this.#centres.set(name, { x: x.baseVal.value, y: y.baseVal.value });
    for (const figure of element.querySelectorAll("[data-piece]")) this.#figures.set(figure.dataset.piece, figure);
  }

  figure(name) {
    return this.#figures.get(name);
  }

  /** Its true place: {on, x, y, scale, isAboard}, where `on` is a hex or an isle. */
  placeOf(name) {
    return this.#places.get(name);
  }

  /** Where it is shown. */
  poseOf(name) {
    return this.#shown.has(name) ? this.#shown.get(name) : this.#places.get(name);
  }

  centreOf(hex) {
    return this.#centres.get(hex);
  }

  /** The explorers, ship and creatures. */
  piecesOn(hex) {
    return this.#namesOn(hex).filter((name) => !this.figure(name).matches(".tile, .mark"));
  }

  /** The figures that are shown there, in the middle of a moment. */
  shownOn(hex) {
    return [...this.#figures.keys()].filter((name) => this.poseOf(name)?.on === hex);
  }

  crewOn(hex) {
    return this.piecesOn(hex).filter((name) => this.placeOf(name).isAboard);
  }

  lostOn(hex) {
    return this.#namesOn(hex).filter((name) => name.startsWith("loss-")).map((name) => name.slice("loss-".length));
  }

  /** A point of the window in the board's units, its hex if any, and that hex's pieces from the nearest. */
  hit(clientX, clientY) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(this.overlay.getScreenCTM().inverse());
    const near = [...this.hexes.keys()].filter((name) => gap(point, this.centreOf(name)) <= 51);
    const [hex] = nearestFirst(point, near, (name) => this.centreOf(name));
    return { point, hex, pieces: this.piecesNearest(point, hex) };
  }

  /** A ship is taken by its hull, since its crew stand in the middle. */
  piecesNearest(point, hex) {
    return nearestFirst(point, this.piecesOn(hex), (name) => {
      const { x, y, scale } = this.placeOf(name);
      return { x, y: kindOf(name) === "ship" ? y + HULL * scale : y };
    });
  }

  /** Shows a figure somewhere, by way of other poses. One that has yet to appear needs its `drawing`. */
  show(name, pose, { via = [], duration = GLIDE, drawing, ...options } = {}) {
    const from = this.poseOf(name);
    const figure = this.figure(name) ?? (drawing && this.#add(name, drawing));
    if (!figure) return;
    this.#shown.set(name, pose);
    figure.removeAttribute("visibility");
    figure.setAttribute("transform", `matrix(${pose.scale} 0 0 ${pose.scale} ${pose.x} ${pose.y})`);
    const poses = [...(from ? [from] : []), ...via, pose];
    if (duration && poses.some((other) => !isSame(other, pose))) this.motion.move(figure, poses, duration, options);
  }

  /** Hides a figure, and lets a ghost of it go through the poses that `leave` gives. */
  hide(name, leave, duration, options) {
    const [figure, pose] = [this.figure(name), this.poseOf(name)];
    if (!figure || !pose) return;
    const ghost = figure.cloneNode(true);
    ghost.removeAttribute("transform");
    this.motion.ghost(ghost, [pose, ...leave(pose)], duration, options);
    this.#shown.set(name, null);
    figure.setAttribute("visibility", "hidden");
  }

  /** Shows a move before the server has answered. `settle` takes it back, and `apply` replaces it. */
  foresee(pieces, hex) {
    const [lead, centre] = [this.placeOf(pieces[0]), this.centreOf(hex)];
    const origin = this.centreOf(lead.on);
    for (const name of pieces) {
      const { x, y, scale } = this.placeOf(name);
      this.show(name, { on: hex, x: x + centre.x - origin.x, y: y + centre.y - origin.y, scale });
    }
  }

  /** The same for a piece that is not on the board yet: a colour, or a ship. */
  foreseeNew(kind, hex) {
    const drawing = svg("g", { "data-piece": kind, class: "foreseen" }, svg("use", { href: `#${kind}` }));
    const pose = { on: hex, ...this.centreOf(hex), scale: 0.76 };
    this.show("foreseen", pose, { drawing, via: [{ ...pose, y: pose.y - 30, scale: 1 }] });
  }

  settle({ duration = GLIDE } = {}) {
    for (const name of [...this.#shown.keys()]) {
      if (this.#places.has(name)) this.show(name, this.#places.get(name), { duration });
      else this.#remove(name);
    }
    this.#shown.clear();
  }

  /** A `change` has `drawings` and `places` by name, and either the names that are `gone` or `isWhole`. */
  apply({ drawings, places, gone, isWhole }, options) {
    for (const name of isWhole ? [...this.#places.keys()].filter((one) => !places.has(one)) : gone) this.#remove(name);
    for (const [name, drawing] of drawings) {
      const figure = this.figure(name) ?? this.#add(name, drawing);
      if (figure.innerHTML !== drawing.innerHTML) figure.replaceChildren(...drawing.cloneNode(true).childNodes);
    }
    for (const [name, place] of places) {
      this.#shown.set(name, this.poseOf(name));
      this.#places.set(name, place);
    }
    this.settle(options);
  }

  #namesOn(hex) {
    const names = [];
    this.#places.forEach(({ on }, name) => on === hex && names.push(name));
    return names;
  }

  #add(name, drawing) {
    const figure = document.importNode(drawing, true);
    const layer = ["tile", "mark"].find((one) => figure.classList.contains(one)) ?? (kindOf(name) === "ship" ? "ship" : "");
    this.element.querySelector(`[data-layer="${layer}"]`).append(figure);
    this.#figures.set(name, figure);
    return figure;
  }

  #remove(name) {
    this.figure(name)?.remove();
    for (const map of [this.#figures, this.#places, this.#shown]) map.delete(name);
  }
}
