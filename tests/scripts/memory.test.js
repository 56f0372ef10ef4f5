import assert from "node:assert/strict";
import { test } from "node:test";

import { Memory } from "../../static/site/memory.js";

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

test("a draft is there for the same person's next page", () => {
  const storage = new Storage();
  new Memory(() => storage, "7").keep("chat", "Mind the wh");
  assert.equal(new Memory(() => storage, "7").recall("chat"), "Mind the wh");
});

for (const next of ["8", ""]) {
  test(`a page of ${next ? "another person" : "nobody"} wipes it, and nothing else`, () => {
    const storage = Object.assign(new Storage(), { seed: "1" });
    new Memory(() => storage, "7").keep("chat", "Mind the wh");
    new Memory(() => storage, next);
    assert.ok(!JSON.stringify(storage).includes("Mind"));
    assert.equal(storage.seed, "1");
  });
}

test("a browser that refuses storage remembers nothing", () => {
  const memory = new Memory(() => assert.fail("refused"), "7");
  memory.keep("chat", "Mind the wh");
  assert.equal(memory.recall("chat"), undefined);
});
