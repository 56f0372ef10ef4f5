// Which buttons a selection has, and what each choice does in plain terms. It touches no page.

import { tileOn } from "../board/cues.js";

/** Each has a `key` and a way to `press` it. All but Cancel stand for a `choice` or a `subject`. */
export function offers(selection) {
  const { pending, asked, card, subject, taken } = selection;
  const cancel = { key: "cancel", press: () => selection.cancel() };
  const making = (choice) => ({ key: choice.notation, choice, press: () => selection.press(choice) });
  const taking = (one) => ({ key: one.key, subject: one, press: () => selection.take(one) });
  if (pending) return [{ ...making(pending), press: () => selection.commit(pending) }, cancel];
  if (asked) return [...asked.choices.map(making), ...asked.subjects.map(taking), cancel];

  const { open } = selection;
  const targeted = open.filter(({ target }) => target);
  const berths = targeted.filter(({ verb }) => verb === "board").map(({ target }) => target);
  const isBesideAShip = (choice) => choice.verb === "move" && choice.cost === 1 && berths.includes(choice.target) && !selection.waysTo(choice.target).includes(choice);
  const needsNoHex = (choice) => !choice.target || choice.target === subject?.hex || isBesideAShip(choice);
  const choices = targeted.length === 1 && !subject ? open : open.filter(needsNoHex);
  const neighbours = selection.subjectsOn(subject?.hex);
  const others = neighbours.length > 1 ? neighbours : selection.subjects.filter(({ value }) => value);
  if (card || (taken?.hex && selection.subjects.length > 1)) {
    const own = choices.filter((choice) => choice.subject || choice.card || (taken?.piece === "ship" && choice.shore === taken.hex));
    return [...others.map(taking), ...own.map(making), cancel];
  }
  const last = ({ verb }) => ["undo", "done"].indexOf(verb);
  const all = [...(subject ? [] : loneLandings(selection)), ...choices].sort((one, other) => last(one) - last(other));
  return [...others.map(taking), ...all.map(making)];
}

/** Landing is what the game is for, so it needs nothing taken up. A crew's button stands for its members'. */
function loneLandings({ offered }) {
  const crews = offered.filter(({ shore, subject }) => shore && !subject).map(({ shore }) => shore);
  return offered.filter(({ shore, cost }) => shore && cost === 1 && !crews.includes(shore));
}

/** A key of the `verbs` in games/wording/controls.py. */
export function deedOf({ verb, subject, target }, selection) {
  const isLand = (hex) => Boolean(selection.board.placeOf(tileOn(hex)));
  if (verb === "move") return isLand(target) ? "walk" : isLand(subject.hex) ? "plunge" : "swim";
  if (verb === "steer" && target === subject.hex) return "pass";
  if (verb === "land" && !subject) return "landAll";
  return verb === "land" && subject.key !== selection.subject?.key ? "landOne" : verb;
}
