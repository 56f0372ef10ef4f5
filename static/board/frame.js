// Reads a frame, as games/screen/frames.py writes it. Nothing in it is shown until it is asked for.

import { readRow } from "./cues.js";

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

export const readPlace = ([on, x, y, size, aboard]) => ({ on, x, y, scale: size / 100, isAboard: Boolean(aboard) });

/** The first of the elements is the header. A page that was drawn whole has only that. */
export function readFrame([header, ...rest]) {
  const { rows = [], places = {}, gone = [], amends = false, ...facts } = JSON.parse(header.textContent || "{}");
  const seq = Number(header.dataset.seq);
  const from = "whole" in header.dataset ? null : Number(header.dataset.from ?? seq - 1);
  const drawings = rest.filter((element) => element.matches("svg")).flatMap(({ children }) => [...children]);
  return {
    seq,
    from,
    rows: rows.map(readRow),
    facts,
    change: {
      isWhole: from === null,
      drawings: new Map(drawings.map((drawing) => [drawing.dataset.piece, drawing])),
      places: new Map(Object.entries(places).map(([name, place]) => [name, readPlace(place)])),
      gone,
    },
    amends,
    lines: rest.filter((element) => element.matches("li")),
    log: rest.find(({ id }) => id === "log"),
    banner: rest.find(({ id }) => id === "banner")?.textContent,
    partials: rest.filter((element) => !element.matches("svg, li, #log, #banner")),
  };
}

/** Each takes the place of the element that has its id. */
export function swapIn(partials) {
  for (const partial of partials) partial.setAttribute("hx-swap-oob", "true");
  const html = partials.map(({ outerHTML }) => outerHTML).join("");
  if (html) htmx.swap(document.body, html, { swapStyle: "none", settleDelay: 0 });
}
