import assert from "node:assert/strict";
import { test } from "node:test";

import { follows } from "../../static/site/taps.js";

const first = { x: 100, y: 100, time: 0, count: 1, isTouch: true };

for (const [name, change, isSecond] of [
  ["a finger that comes down again at once", { time: 120, x: 110 }, true],
  ["a finger that comes down again later", { time: 600 }, false],
  ["a finger that comes down elsewhere", { time: 120, y: 150 }, false],
  ["a slow double click", { time: 700, count: 2, isTouch: false }, true],
  ["a click that the browser counts as a new one", { time: 300, isTouch: false }, false],
]) {
  test(`${name} is ${isSecond ? "a second tap" : "a tap of its own"}`, () => {
    assert.equal(follows(first, { ...first, ...change }), isSecond);
  });
}
