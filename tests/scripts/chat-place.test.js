import assert from "node:assert/strict";
import { test } from "node:test";

import { distanceTo, placeAmong } from "../../static/chat/place.js";

const lines = (ids, top) => ids.map((id, index) => ({ id, top: top + 20 * index, bottom: top + 20 * index + 20 }));

test("the place is the first line that can be seen", () => {
  assert.deepEqual(placeAmong(lines([1, 2, 3], -25)), { id: 2, top: -5 });
});

test("new lines that push the place up are scrolled back", () => {
  assert.equal(distanceTo({ id: 2, top: -5 }, lines([1, 2, 3, 4, 5], -65)), -40);
});

test("the next line stands in for one that has gone", () => {
  assert.equal(distanceTo({ id: 2, top: -5 }, lines([1, 3], 0)), 25);
});
