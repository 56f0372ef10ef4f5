import assert from "node:assert/strict";
import { test } from "node:test";

import { linesAfter, withNews } from "../../static/table/news.js";

for (const [name, old, lines, added] of [
  ["a log that was empty", "", "ab", "ab"],
  ["a log that has grown", "abc", "abcde", "de"],
  ["a log that has lost its first lines", "abcdefghijkl", "defghijklm", "m"],
  ["a last line that was taken further", "abc", "abCd", "Cd"],
  ["a line that is said again", "abc", "abcc", "c"],
  ["a log that has left the old one behind", "abc", "xyz", "xyz"],
]) {
  test(`the new lines of ${name}`, () => assert.deepEqual(linesAfter([...old], [...lines]), [...added]));
}

test("only a row that is no note, or one that is not told, is a move", () => {
  const frame = { seq: 9, rows: [{ cues: [{ name: "go" }] }, { cues: [{ name: "note" }] }] };
  assert.deepEqual([9, 8, 7, 2].map((seq) => withNews(frame, seq).hasMove), [false, false, true, true]);
});
