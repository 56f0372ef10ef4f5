// The legal actions that the server sent, sorted by what one would tap to make each.
// This knows the notation and nothing of the rules.

import { kindOf } from "./icons.js";
import { board, facts, HEXES } from "./stage.js";

export function readChoices() {
  return facts.choices.split(";").filter(Boolean).flatMap(unpack).map(describe);
}

// The reverse of games/screen/choices.py.
function unpack(group) {
  const [beginnings, endings] = group.split(":");
  const words = endings.split(" ").flatMap((word) => {
    const [first, last] = word.split("-").map((hex) => HEXES.indexOf(hex));
    return first >= 0 && last ? HEXES.slice(first, last + 1) : word;
  });
  return beginnings.split(",").flatMap((beginning) => words.map((word) => `${beginning} ${word}`.trim()));
}

// A choice has a `subject` if something is taken up first, a `target` if it ends with a tap on
// the board, and a `card` if it starts from a tile in the hand.
export function describe(notation) {
  const [verb, ...rest] = notation.split(" ");
  const choice = { notation, verb, cost: 1 };
  switch (verb) {
    case "move": case "board": case "jump": case "land":
      return { ...choice, subject: explorer(rest[0]), target: rest[1] };
    case "sail":
      return { ...choice, subject: ship(rest[0]), target: rest[1] };
    case "steer":
      return { ...choice, subject: onBoard(rest[0], rest[1], `steer ${rest[0]}`), target: rest[2] };
    case "play": {
      const [card, origin, target] = rest;
      const subject = origin && onBoard(card.replace("move-", ""), origin, `play ${card}`);
      return { ...choice, card, subject, target };
    }
    case "place":
      return { ...choice, target: rest.pop(), subject: rest.length ? inReserve(rest) : undefined };
    case "pick":
      return { ...choice, piece: rest[0] };
    default:
      return { ...choice, target: rest[0] };
  }
}

// A subject's `key` is the notation that a target would complete, and its `figure` is on the board.
export function explorer(name) {
  return { key: `move ${name}`, piece: name, hex: board.placeOf(name)?.on, figure: name };
}

export function ship(hex) {
  return onBoard("ship", hex, "sail");
}

function onBoard(piece, hex, beginning) {
  return { key: `${beginning} ${hex}`, piece, hex, figure: board.piecesOn(hex).findLast((name) => kindOf(name) === piece) };
}

function inReserve(spelling) {
  const value = spelling.at(-1);
  const [colour, left] = Object.entries(facts.reserve).find(([own]) => spelling.length === 1 || own === spelling[0]);
  const count = left.filter((other) => other === Number(value)).length;
  return { key: `place ${spelling.join(" ")}`, piece: colour, value, count };
}
