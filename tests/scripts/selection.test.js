import assert from "node:assert/strict";
import { test } from "node:test";

import { unpack } from "../../static/table/choices.js";
import { deedOf, offers } from "../../static/table/offers.js";
import { selectionAt } from "./position.js";

const finger = (hex, ...pieces) => ({ hex, pieces, isTouch: true });
const keys = (selection) => offers(selection).map(({ key }) => key);
const press = (selection, wanted) => offers(selection).find(({ key }) => key === wanted).press();
const safe = (...notations) => notations.map((notation) => [notation, [], [], false]);

const COAST = {
  places: { red1: "F4", red2: "F4", red3: "E4", ship1: "G4", "tile-F4": "F4", "tile-E4": "E4" },
  choices: "move red1,move red2:E4F3G4;move red3:F4;board red1,board red2:G4;:done undo",
  risks: "move red1 F3:red1:",
};
const ROUTES = safe("move red1 E4", "move red1 G4", "board red1 G4", "move red1 E4,move red1 D4", "move red2 E4", "move red3 F4");

test("hexes, runs of hexes and words are unpacked", () => {
  const found = unpack("sink:A3-A5A10;land:red1 red10;:done", ["A3", "A4", "A5", "A10"]);
  assert.deepEqual(found, ["sink A3", "sink A4", "sink A5", "sink A10", "land red1", "land red10", "done"]);
});

test("a finger takes the nearest piece that can move, and a key is asked which", () => {
  const selection = selectionAt(COAST);
  selection.tap(finger("F4", "blue1", "red2", "red1"));
  assert.equal(selection.subject.piece, "red2");
  assert.deepEqual(keys(selection).slice(0, 2), ["move red1", "move red2"]);
  selection.cancel();
  selection.tap({ hex: "F4" });
  assert.equal(selection.asked.subjects.length, 2);
});

test("a danger is known without routes, and only its button confirms", () => {
  const selection = selectionAt(COAST);
  selection.tap(finger("F4", "red1", "red2"));
  for (let taps = 0; taps < 3; taps++) selection.tap({ hex: "F3", pieces: [] });
  assert.deepEqual([selection.pending.lost, selection.sent], [["red1"], []]);
  assert.equal(deedOf(selection.pending, selection), "plunge");
  press(selection, "move red1 F3");
  assert.deepEqual(selection.sent, ["move red1 F3"]);
});

test("without routes a far hex does nothing, and a finger confirms what might be final", () => {
  const selection = selectionAt(COAST);
  selection.tap(finger("F4", "red1", "red2"));
  selection.tap(finger("D4"));
  selection.tap(finger("G4"));
  assert.deepEqual([selection.pending.notation, selection.sent], ["board red1 G4", []]);
});

test("a ship is boarded unasked, and swimming beside it has a button", () => {
  const selection = selectionAt({ ...COAST, routes: ROUTES });
  selection.tap(finger("F4", "red1", "red2"));
  assert.ok(keys(selection).includes("move red1 G4"));
  selection.tap(finger("G4", "ship1"));
  assert.deepEqual(selection.sent, ["board red1 G4"]);
});

test("a tap on another of my pieces asks, and a drop there does not", () => {
  const selection = selectionAt({ ...COAST, routes: ROUTES });
  selection.tap(finger("F4", "red1", "red2"));
  selection.tap(finger("E4", "red3"));
  assert.deepEqual(keys(selection), ["move red1 E4", "move red3", "cancel"]);
  selection.take(selection.liftable(finger("F4", "red2", "red1")));
  selection.drop(finger("E4", "red3"));
  assert.deepEqual(selection.sent, ["move red1 E4"]);
});

test("one press takes back a whole route, and the next only one step", () => {
  const selection = selectionAt({ ...COAST, routes: ROUTES });
  selection.tap(finger("F4", "red1", "red2"));
  selection.tap(finger("D4"));
  for (const seq of [2, 4]) {
    selection.facts.seq = seq;
    press(selection, "undo");
  }
  assert.deepEqual(selection.sent, ["move red1 E4,move red1 D4", "undo,undo", "undo"]);
});

test("a crew with nowhere to go yields to its ship, until it is tapped again", () => {
  const selection = selectionAt({ places: { ship1: "E2", red1: "E2 aboard" }, choices: "jump:red1;sail E2:E1" });
  const held = () => selection.tap(finger("E2", "red1", "ship1")) ?? selection.subject?.piece;
  assert.deepEqual([held(), held(), held()], ["ship", "red1", undefined]);
});

test("a lone click confirms before it steers for good, and a drag does not", () => {
  const selection = selectionAt({ places: { shark1: "E2" }, choices: "steer shark E2:E1E3", routes: [["steer shark E2 E1", [], [], true]] });
  selection.tap({ hex: "E1", pieces: [] });
  assert.deepEqual(selection.sent, []);
  selection.take(selection.liftable({ hex: "E2", pieces: ["shark1"] }));
  selection.drop({ hex: "E1", pieces: [] });
  assert.deepEqual(selection.sent, ["steer shark E2 E1"]);
});

test("the only tile that can sink is a button", () => {
  assert.deepEqual(keys(selectionAt({ places: {}, choices: "sink:G5;:undo" })), ["sink G5", "undo"]);
  assert.deepEqual(keys(selectionAt({ places: {}, choices: "sink:G5G6;:undo" })), ["undo"]);
});
