// The written log, its latest line beside the board, and what is read out of it.

import { lightOnPointing } from "../board/markings.js";
import { linesAfter } from "./news.js";
import { board } from "./stage.js";

const ANNOUNCED_LINES = 60;

const announcer = document.getElementById("announcer");
const log = document.getElementById("log");
const latest = document.getElementById("latest");

const textsOf = (lines) => [...lines].map((line) => line.textContent);

lightOnPointing(board, log);

/** A frame that `amends` tells the last move anew. Of a whole log, only what is new to this viewer is read out. */
export function write({ log: whole, lines, amends }, { isLater, isSameViewer }) {
  if (!whole && !lines.length) return;
  const told = whole && isLater && isSameViewer ? linesAfter(textsOf(log.children), textsOf(whole.children)) : textsOf(lines);
  if (whole) log.replaceChildren(...whole.children);
  else if (amends) log.lastElementChild.remove();
  log.append(...lines);
  if (!isSameViewer) announcer.replaceChildren();
  announce(told);
  showLatest();
}

// Added rather than put in place of the last, since several frames can be shown in one instant.
function announce(lines) {
  announcer.append(...lines.map((line) => `${line} `));
  while (announcer.childNodes.length > ANNOUNCED_LINES) announcer.firstChild.remove();
}

/** Given an element, it shows that one's words instead. */
export function showLatest(line = [...log.children].findLast((one) => !one.matches(".turn"))) {
  latest?.replaceChildren(...(line?.cloneNode(true).childNodes ?? []));
}
