// The legal actions that the server sent, sorted by what one would tap to make each.
// This knows the notation and nothing of the rules. A `position` is {board, facts}. It touches no page.

import { kindOf } from "./icons.js";

const groups = (packed) => packed.split(";").filter(Boolean).map((group) => group.split(":"));
const names = (spelt) => spelt.split(" ").filter(Boolean);

/** The single actions, with their risks. The reverse of games/screen/choices.py. */
export function readChoices(position) {
  const { board, facts } = position;
  const risks = new Map(groups(facts.risks).map(([notation, ...harmed]) => [notation, harmed.map(names)]));
  return unpack(facts.choices, [...board.hexes.keys()]).map((notation) => withRisks(describe(notation, position), ...(risks.get(notation) ?? [])));
}

export function unpack(packed, hexes) {
  return groups(packed).flatMap(([beginnings, endings]) => {
    const words = endings.match(/[A-Z]\d+(-[A-Z]\d+)?|[^ A-Z]+/g).flatMap((word) => {
      const [first, last] = word.split("-").map((hex) => hexes.indexOf(hex));
      return first >= 0 && last ? hexes.slice(first, last + 1) : word;
    });
    return beginnings.split(",").flatMap((beginning) => words.map((word) => `${beginning} ${word}`.trim()));
  });
}

/** A route from games/table/page.py as one choice. Only a route knows whether it `isFinal`. */
export function readRoute([notation, lost, tipped, isFinal], position) {
  const steps = notation.split(",").map((step) => describe(step, position));
  const [{ card, subject }, last] = [steps[0], steps.at(-1)];
  const route = withRisks({ ...last, notation, card, subject, cost: steps.length, isFinal }, lost, tipped);
  if (last.verb !== "land") return route;
  const shore = steps.findLast(({ target }) => target)?.target ?? subject.hex;
  return { ...route, shore, subject: last.subject.key === subject.key ? subject : undefined };
}

function withRisks(choice, lost = [], tipped = []) {
  return { ...choice, lost, tipped, isHarmful: lost.length + tipped.length > 0 };
}

// A choice has a `subject` if something is taken up first, a `target` if it ends on a hex,
// a `shore` if it lands from one, and a `card` if it starts from a tile in the hand.
function describe(notation, { board, facts }) {
  const [verb, ...rest] = notation.split(" ");
  const choice = { notation, verb, cost: 1 };
  switch (verb) {
    case "move": case "board": case "jump":
      return { ...choice, subject: explorer(rest[0], board), target: rest[1] };
    case "land":
      return { ...choice, subject: explorer(rest[0], board), shore: board.placeOf(rest[0]).on };
    case "sail":
      return { ...choice, subject: ship(rest[0], board), target: rest[1] };
    case "steer":
      return { ...choice, subject: onBoard(rest[0], rest[1], `steer ${rest[0]}`, board), target: rest[2] };
    case "play": {
      const [card, origin, target] = rest;
      const subject = origin && onBoard(card.replace("move-", ""), origin, `play ${card}`, board);
      return { ...choice, card, subject, target };
    }
    case "place":
      return { ...choice, target: rest.pop(), subject: rest.length ? inReserve(rest, facts.reserve) : undefined };
    case "pick":
      return { ...choice, piece: rest[0] };
    default:
      return { ...choice, target: rest[0] };
  }
}

// A subject's `key` is the notation that a target would complete, and its `figure` is on the board.
export function explorer(name, board) {
  return { key: `move ${name}`, piece: name, hex: board.placeOf(name).on, figure: name };
}

export function ship(hex, board) {
  return onBoard("ship", hex, "sail", board);
}

function onBoard(piece, hex, beginning, board) {
  return { key: `${beginning} ${hex}`, piece, hex, figure: board.piecesOn(hex).findLast((name) => kindOf(name) === piece) };
}

function inReserve(spelling, reserve) {
  const value = spelling.at(-1);
  const [colour, left] = Object.entries(reserve).find(([own]) => spelling.length === 1 || own === spelling[0]);
  const count = left.filter((other) => other === Number(value)).length;
  return { key: `place ${spelling.join(" ")}`, piece: colour, value, count };
}
