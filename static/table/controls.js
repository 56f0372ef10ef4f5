// The hint and buttons beside the board: the picker, confirmations, and actions that need no hex.

import { icon, kindOf } from "./icons.js";
import { deedOf, offers } from "./offers.js";
import { board, facts, ownColours } from "./stage.js";
import { fill, letterOf, nameOf, words } from "./words.js";

const TOO_NEW = 300; // ms: a tap that comes sooner was aimed at whatever was there before

const table = document.getElementById("table");
const controls = document.getElementById("controls");
const hintLine = controls.appendChild(make("p", "hint"));
const buttons = controls.appendChild(make("div", "buttons"));
hintLine.setAttribute("role", "status");

let arming;

/** `act` is given whatever a press does. */
export function paintControls(selection, act) {
  const { pending, asked, inspected } = selection;
  const hint = hintFor(selection);
  if (hintLine.textContent !== hint) hintLine.textContent = hint;
  controls.toggleAttribute("data-asking", Boolean(pending || asked));
  controls.toggleAttribute("data-warning", Boolean(pending?.isHarmful));
  show([...(inspected ? listing(inspected) : []), ...offers(selection).map((offer) => buttonFor(offer, selection))], pending);
  buttons.onclick = ({ target }) => {
    const key = target.closest("button")?.dataset.key;
    // A button that was drawn before a warning must not confirm it.
    if (key && selection.pending === pending) act(() => offers(selection).find((offer) => offer.key === key)?.press());
  };
  paintHand(selection);
}

function show(items, pending) {
  // Redrawing the same buttons would swallow a press that is half made.
  if (items.map((item) => item.outerHTML).join("") === buttons.innerHTML) return;
  const focused = buttons.contains(document.activeElement) && document.activeElement;
  buttons.replaceChildren(...items);
  buttons.toggleAttribute("data-new", true);
  clearTimeout(arming);
  arming = setTimeout(() => buttons.toggleAttribute("data-new", false), TOO_NEW);
  if (!focused) return;
  // The focus never passes to a button that does something else, so a key pressed twice is safe.
  const isSame = (item) => item.dataset.key === focused.dataset.key && item.textContent === focused.textContent;
  (pending ? items.at(-1) : (items.find(isSame) ?? document.getElementById("viewport"))).focus({ preventScroll: true });
}

function buttonFor({ key, choice, subject }, selection) {
  const button = choice ? forChoice(choice, selection) : subject ? forSubject(subject, selection) : make("button", "button quiet", words.cancel);
  button.dataset.key = key;
  button.toggleAttribute("data-repeatable", key === "undo");
  return button;
}

function forChoice(choice, selection) {
  const { verb, piece, subject, target, shore, cost } = choice;
  const deed = deedOf(choice, selection);
  const who = piece ?? (deed === "landOne" ? subject.piece : undefined);
  const label = piece ? nameOf(piece) : fill(words.verbs[deed] ?? words.done[facts.step], { hex: target ?? shore, who: who && nameOf(who) });
  const isPrimary = ["board", "land", "defend", "play"].includes(verb);
  const style = choice === selection.pending ? "accent" : choice.isHarmful || verb === "sink" ? "danger" : verb === "done" ? "last" : isPrimary ? "primary" : "";
  const dots = make("small", "dots", "●".repeat(cost));
  dots.setAttribute("aria-hidden", true);
  return make("button", `button ${style}`, ...(who ? [iconOf(who)] : []), label, ...worthOf(who), ...(cost > 1 ? [dots] : []));
}

// Its picture names it, so that a whole crew fits in one row.
function forSubject({ key, piece, value, count }, selection) {
  const worth = value ?? facts.values[piece];
  const picture = value && ownColours().length === 1 ? [] : [iconOf(piece)];
  const button = make("button", "button piece", ...picture, ...(worth ? [make("i", "coin", worth)] : []));
  if (count > 1) button.append(make("small", "", `×${count}`));
  button.title = worth ? `${nameOf(piece)}, ${fill(words.worth, { value: worth })}` : nameOf(piece);
  button.setAttribute("aria-label", button.title);
  button.setAttribute("aria-pressed", key === selection.subject?.key);
  return button;
}

function listing(hex) {
  const lost = board.lostOn(hex).map(nameOf).join(", ");
  const here = board.piecesOn(hex).map((piece) => make("span", "seen", iconOf(piece), nameOf(piece), ...worthOf(piece)));
  return lost ? [...here, make("span", "seen muted", fill(words.lostHere, { who: lost }))] : here;
}

function paintHand({ choices, card }) {
  for (const tile of document.querySelectorAll("#hand button")) {
    tile.classList.toggle("playable", choices.some((choice) => choice.card === tile.dataset.back));
    tile.setAttribute("aria-pressed", tile.dataset.back === card);
  }
}

function hintFor({ pending, asked, inspected, card, choices, open, subjects, subject, lacksRoutes }) {
  if (pending) return warningOf(pending);
  if (asked) return words.hints.which;
  if (inspected) return fill(words.hints.inspect, { hex: inspected });
  if (card) return words.tiles[card];
  if (!choices.length) return words.hints.waiting;
  if (subjects.some((one) => one.value)) return words.hints.value;
  if (open.some((choice) => choice.verb === "sink")) return words.hints.sink;
  const named = subject ? `${nameOf(subject.piece)}. ` : "";
  if (subject?.hex && lacksRoutes && !table.hasAttribute("data-routing")) return named + words.hints.near;
  if (open.some((choice) => choice.target)) return subject?.hex ? named + words.hints.target : words.hints.spot;
  if (subjects.length && !subject) return words.hints.piece;
  if (choices.some((choice) => choice.verb === "defend")) return words.hints.defend;
  return choices.every((choice) => choice.verb === "allow") ? words.hints.stuck : named;
}

function warningOf({ verb, target, subject, lost, tipped, isFinal = !subject?.hex }) {
  const who = (explorers) => ({ who: explorers.map(nameOf).join(", ") });
  if (lost.length) return fill(words.hints.lost, who(lost));
  if (tipped.length) return fill(words.hints.tipped, who(tipped));
  const standing = verb === "sink" ? board.piecesOn(target).filter((piece) => ownColours().includes(kindOf(piece))) : [];
  if (standing.length) return fill(words.hints.falls, who(standing));
  return isFinal ? words.hints.confirm : "";
}

function iconOf(piece) {
  return icon(kindOf(piece), letterOf(piece));
}

function worthOf(piece) {
  const value = facts.values[piece];
  if (!value) return [];
  const coin = make("i", "coin", value);
  coin.setAttribute("role", "img");
  coin.setAttribute("aria-label", fill(words.worth, { value }));
  return [coin];
}

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}
