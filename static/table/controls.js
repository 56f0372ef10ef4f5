// The hint and buttons beside the board: the picker, confirmations, and actions that need no hex.

import { icon, kindOf } from "./icons.js";
import { board, facts, ownColours } from "./stage.js";
import { fill, letterOf, nameOf, words } from "./words.js";

const controls = document.getElementById("controls");
const hintLine = controls.appendChild(make("p", "hint"));
const buttons = controls.appendChild(make("div", "buttons"));
hintLine.role = "status";

export function paintControls(selection, tapped) {
  const button = (label, action, { style = "", symbol, key = label } = {}) => {
    const element = make("button", `button ${style}`, ...(symbol ? [iconOf(symbol)] : []), label, ...worthOf(symbol));
    element.dataset.key = key;
    element.addEventListener("click", () => tapped(action));
    return element;
  };
  const forChoice = (choice, style) =>
    button(labelOf(choice), () => (choice === selection.pending ? selection.commit(choice) : selection.press(choice)), { style, symbol: choice.piece, key: choice.notation });
  const forSubject = (subject) => {
    const element = button(subject.value ? "" : nameOf(subject.piece), () => selection.take(subject), {
      symbol: subject.value && ownColours().length === 1 ? undefined : subject.piece,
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
    .map((choice) => forChoice(choice, styleOf(choice)))
    .sort((one, other) => one.classList.contains("last") - other.classList.contains("last"));
  let hint;
  let items;
  if (pending) {
    [hint, items] = [warningOf(pending), [forChoice(pending, "accent"), cancel]];
  } else if (asked?.choices.length || asked?.subjects.length) {
    hint = words.hints.which;
    items = [...asked.choices.map((choice) => forChoice(choice, styleOf(choice))), ...asked.subjects.map(forSubject), cancel];
  } else if (asked) {
    hint = fill(words.hints.inspect, asked);
    const lost = board.lostOn(asked.hex).map(nameOf).join(", ");
    items = board.piecesOn(asked.hex).map((piece) => make("span", "seen", iconOf(piece), nameOf(piece), ...worthOf(piece)));
    items.push(...(lost ? [make("span", "seen muted", fill(words.lostHere, { who: lost }))] : []), ...immediate);
  } else {
    hint = card ? words.tiles[card] : hintFor(selection);
    items = [...selection.subjects.filter((one) => one.value).map(forSubject), ...immediate];
    if (card || (subject?.hex && selection.subjects.length > 1)) items.unshift(cancel);
  }
  const wasAsking = controls.hasAttribute("data-asking");
  const isAsking = controls.toggleAttribute("data-asking", Boolean(pending) || hint === words.hints.which);
  controls.toggleAttribute("data-warning", Boolean(pending?.isHarmful));
  show(hint, items);
  if (isAsking && !wasAsking) controls.scrollIntoView({ block: "nearest" });
  paintHand(selection);
}

function show(hint, items) {
  const focused = controls.contains(document.activeElement) ? document.activeElement.dataset.key : null;
  if (hintLine.textContent !== hint) hintLine.textContent = hint;
  // Redrawing the same buttons would swallow a press that is half made.
  if (items.map((item) => item.outerHTML).join("") === buttons.innerHTML && !controls.hasAttribute("data-asking")) return;
  buttons.replaceChildren(...items);
  const successor = items.find((item) => item.dataset.key === focused) ?? document.getElementById("viewport");
  if (focused) successor.focus({ preventScroll: true });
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
  if (open.some((choice) => choice.target)) return subject?.hex ? named + words.hints.target : words.hints.spot;
  if (subjects.length && !subject) return words.hints.piece;
  if (choices.some((choice) => choice.verb === "defend")) return words.hints.defend;
  return choices.every((choice) => choice.verb === "allow") ? words.hints.stuck : named;
}

function warningOf({ lost = [], tipped = [], isFinal = true }) {
  const who = (explorers) => ({ who: explorers.map(nameOf).join(", ") });
  if (lost.length) return fill(words.hints.lost, who(lost));
  if (tipped.length) return fill(words.hints.tipped, who(tipped));
  return isFinal ? words.hints.confirm : "";
}

function labelOf(choice) {
  if (choice.verb === "done") return words.done[facts.step];
  if (choice.verb === "steer" && choice.target === choice.subject.hex) return words.verbs.pass;
  const label = choice.piece ? nameOf(choice.piece) : fill(words.verbs[choice.verb], { hex: choice.target });
  return choice.cost > 1 ? `${label} (${choice.cost})` : label;
}

function styleOf({ verb }) {
  if (verb === "done") return "last";
  return ["board", "land", "defend", "play"].includes(verb) ? "primary" : "";
}

function iconOf(piece) {
  return icon(kindOf(piece), letterOf(piece));
}

function worthOf(piece) {
  const value = facts.values[piece];
  if (!value) return [];
  const coin = make("i", "coin", value);
  coin.role = "img";
  coin.ariaLabel = fill(words.worth, { value });
  return [coin];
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
