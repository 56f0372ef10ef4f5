import assert from "node:assert/strict";
import test from "node:test";

import { iconFor, titled } from "../../static/inbox/counts.js";

test("a title has one count, and keeps a name that looks like one", () => {
  assert.equal(titled("(2) Reef", 2, 3), "(3) Reef");
  assert.equal(titled("(2) Reef", 2, 0), "Reef");
  assert.equal(titled("(5) Friday", 0, 1), "(1) (5) Friday");
});

test("the icon counts as far as it has room", () => {
  const icons = { plainIcon: "/plain.svg", countedIcon: "/icon-0.svg" };
  assert.deepEqual([0, 3, 40].map((count) => iconFor(count, icons)), ["/plain.svg", "/icon-3.svg", "/icon-10.svg"]);
});
