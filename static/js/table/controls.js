// The hint and buttons beside the board: the picker, confirmations, and actions that need no hex.

import { piecesOn } from "./board.js";
import { icon } from "./icons.js";
import { fill, nameOf, words } from "./words.js";

const controls = document.getElementById("controls");

export function paintControls(selection, changed) {
  const button = (label, action, { style = "", symbol, key = label } = {}) => {
    const element = make("button", `button ${style}`, ...(symbol ? [icon(symbol)] : []), label);
    element.dataset.key = key;
    element.addEventListener("click", () => {
      action();
      changed();
    });
    return element;
  };
  const forChoice = (choice, style) =>
    button(labelOf(choice), () => selection.commit(choice), { style, symbol: choice.piece, key: choice.notation });
  const forSubject = (subject) => {
    const element = button(subject.value ? "" : nameOf(subject.piece), () => selection.take(subject), {
      symbol: subject.value && !isTwoColoured(selection) ? undefined : subject.piece,
      key: subject.key,
    });
    if (subject.value) showValue(element, subject);
    element.setAttribute("aria-pressed", subject.key === selection.subject?.key);
    return element;
  };
  const cancel = button(words.cancel, () => selection.cancel(), { style: "quiet" });

  const { pending, asked, card, subject } = selection;
  const immediate = selection.open
    .filter((choice) => !choice.target || choice.target === subject?.hex)
    .map((choice) => forChoice(choice, choice.verb === "done" ? "last" : styleOf(choice)));
  let hint;
  let items;
  if (pending) {
    [hint, items] = [words.hints.confirm, [forChoice(pending, "accent"), cancel]];
  } else if (asked?.choices.length || asked?.subjects.length) {
    hint = words.hints.which;
    items = [...asked.choices.map((choice) => forChoice(choice, styleOf(choice))), ...asked.subjects.map(forSubject), cancel];
  } else if (asked) {
    hint = fill(words.hints.inspect, asked);
    items = [...piecesOn(asked.hex).map((piece) => make("span", "seen", icon(piece), nameOf(piece))), ...immediate];
  } else {
    hint = card ? words.tiles[card] : hintFor(selection);
    items = [...selection.subjects.filter((one) => one.value).map(forSubject), ...immediate];
    if (card || (subject?.hex && selection.subjects.length > 1)) items.unshift(cancel);
  }
  controls.toggleAttribute("data-asking", Boolean(pending) || hint === words.hints.which);
  show(hint, items);
  paintHand(selection);
}

function show(hint, items) {
  const focused = controls.contains(document.activeElement) ? document.activeElement.dataset.key : null;
  controls.replaceChildren(make("p", "hint", hint), make("div", "buttons", ...items));
  if (focused) (items.find((item) => item.dataset.key === focused) ?? controls.querySelector("button"))?.focus();
}

function paintHand({ choices, card }) {
  for (const tile of document.querySelectorAll("#hand button")) {
    tile.classList.toggle("playable", choices.some((choice) => choice.card === tile.dataset.back));
    tile.setAttribute("aria-pressed", tile.dataset.back === card);
  }
}

function hintFor({ choices, open, subjects, subject }) {
  if (!choices.length) return words.hints.waiting;
  if (subjects.some((one) => one.value)) return words.hints.value;
  if (open.some((choice) => choice.verb === "sink")) return words.hints.sink;
  const named = subject ? `${nameOf(subject.piece)}. ` : "";
  if (open.some((choice) => choice.target)) return named + words.hints.target;
  if (subjects.length && !subject) return words.hints.piece;
  return choices.every((choice) => choice.verb === "allow") ? words.hints.stuck : named;
}

function labelOf(choice) {
  if (choice.verb === "done") return words.done[document.getElementById("bar").dataset.step];
  return choice.piece ? nameOf(choice.piece) : fill(words.verbs[choice.verb], { hex: choice.target });
}

function styleOf({ verb }) {
  return ["board", "land", "defend", "play"].includes(verb) ? "primary" : "";
}

function isTwoColoured({ colours }) {
  return colours.length > 1;
}

function showValue(element, { piece, value, count }) {
  element.classList.add("value");
  element.setAttribute("aria-label", `${nameOf(piece)}, ${fill(words.worth, { value })}`);
  element.append(make("i", "coin", value), ...(count > 1 ? [make("small", "", `×${count}`)] : []));
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}
