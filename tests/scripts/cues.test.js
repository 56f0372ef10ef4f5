import assert from "node:assert/strict";
import { test } from "node:test";
import { asMoments, readRow } from "../../static/board/cues.js";
import { Trails } from "../../static/board/trails.js";

const momentsOf = (...cues) => asMoments(readRow([1, ...cues]).cues);

function marksAfter(...rows) {
  const trails = new Trails();
  for (const row of rows) trails.add(readRow(row));
  return trails.marks.map(({ seat, name, path, hex }) => `${seat} ${name} ${path?.join("-") ?? hex ?? ""}`.trim());
}

test("one piece's steps are one route, and another's are not", () => {
  const moments = momentsOf(["go", "red1", "F4", "E4"], ["go", "red1", "E4", "D4"], ["go", "red2", "D4", "C4"]);
  assert.deepEqual(moments.map(({ path }) => path), [["F4", "E4", "D4"], ["D4", "C4"]]);
});

test("a whirlpool takes everything at once", () => {
  const taken = [["wreck", "ship1", "E2", "whirlpool"], ["lose", ["red1", "blue2"], "E2", "whirlpool"], ["sink", "E4"]];
  const moments = momentsOf(["sink", "E3"], ["turn", "E3", "whirlpool"], ...taken, ["roll", 1, "shark"]);
  assert.deepEqual(moments.map(({ name }) => name), ["sink", "turn", "whirl", "roll"]);
  assert.deepEqual(moments[2].taken, ["ship1", "red1", "blue2", "tile-E4"]);
});

test("a serpent takes ship and crew in one blow, but a whale and a shark strike in turn", () => {
  assert.equal(momentsOf(["wreck", "ship1", "E2", "serpent"], ["lose", ["red1"], "E2", "serpent"]).length, 1);
  assert.equal(momentsOf(["wreck", "ship1", "E2", "whale"], ["lose", ["red1"], "E2", "shark"]).length, 2);
});

test("a seat's trail lasts until its next turn begins", () => {
  const round = [[1, ["go", "red1", "F4", "E4"]], [1, ["begin", 2]], [2, ["sink", "F5"]]];
  assert.deepEqual(marksAfter(...round), ["1 go F4-E4", "1 begin", "2 sink F5"]);
  assert.deepEqual(marksAfter(...round, [2, ["begin", 1]]), ["2 begin", "2 sink F5"]);
});

test("an undo takes back one row, whether or not it left a trail, and passes over notes", () => {
  const moves = [[1, ["go", "red1", "F4", "E4"]], [1, ["go", "red1", "E4", "D4"]], [1], [2, ["note"]]];
  assert.deepEqual(marksAfter(...moves, [1, ["undo"]]), ["1 go F4-E4-D4"]);
  assert.deepEqual(marksAfter(...moves, [1, ["undo"]], [1, ["undo"]]), ["1 go F4-E4"]);
});

test("a loss that its victim allowed belongs to the attacker's turn", () => {
  assert.deepEqual(marksAfter([1, ["go", "shark1", "A4", "A5"]], [2, ["lose", ["blue1"], "A5", "shark"]]), ["1 go A4-A5", "1 lose A5"]);
});

test("in the set-up only each seat's latest piece is marked", () => {
  assert.deepEqual(marksAfter([1, ["place", "red1", "F4"]], [2, ["place", "blue1", "F5"]], [1, ["place", "red2", "F6"]]), ["2 place F5", "1 place F6"]);
});
