// A board and its facts without a page, for the real input logic to work on.

import { Selection } from "../../static/table/selection.js";

/** `places` has each figure's hex, with " aboard" for a crew. `sent` collects what is played. */
export function selectionAt({ places, hexes = [], routes, confirmsAll = false, ...known }) {
  const placeOf = (name) => places[name] && { on: places[name].split(" ")[0], isAboard: places[name].endsWith("aboard") };
  const piecesOn = (hex) => Object.keys(places).filter((name) => placeOf(name).on === hex && /^[a-z]+\d+$/.test(name));
  const board = {
    hexes: new Map(hexes.map((hex) => [hex])),
    placeOf,
    piecesOn,
    crewOn: (hex) => piecesOn(hex).filter((name) => placeOf(name).isAboard),
    lostOn: () => [],
    centreOf: () => ({ x: 0, y: 0 }),
  };
  const [facts, sent] = [{ seq: 0, risks: "", reserve: {}, ...known }, []];
  const send = ({ notation }) => sent.push(notation);
  const selection = new Selection({ board, facts, send, ownColours: () => ["red"], confirmsAll: () => confirmsAll });
  selection.refresh();
  if (routes) selection.learn(routes);
  return Object.assign(selection, { sent });
}
