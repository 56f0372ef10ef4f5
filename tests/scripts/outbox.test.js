import FakeTimers from "@sinonjs/fake-timers";
import assert from "node:assert/strict";
import { test } from "node:test";

import { Outbox } from "../../static/table/outbox.js";

function sending(context, { hasSocket }) {
  const [clock, ways] = [FakeTimers.install({ toFake: ["setTimeout", "clearTimeout"] }), []];
  context.after(() => clock.uninstall());
  const outbox = new Outbox({ bySocket: () => hasSocket && ways.push("socket"), byPost: () => ways.push("post"), onChange() {} });
  outbox.send({ seq: 1, action: "done" });
  return { clock, ways, outbox };
}

test("a move that the socket leaves unanswered is said to be slow, and then posted once", (context) => {
  const { clock, ways, outbox } = sending(context, { hasSocket: true });
  outbox.send({ seq: 1, action: "undo" });
  clock.tick(2000);
  outbox.heard({ hasMoved: false });
  assert.deepEqual([outbox.fate, ways], ["slow", ["socket"]]);
  clock.tick(4000);
  outbox.post();
  assert.deepEqual(ways, ["socket", "post"]);
});

test("an answered move leaves nothing behind", (context) => {
  const { clock, ways, outbox } = sending(context, { hasSocket: true });
  outbox.answered();
  clock.tick(60_000);
  assert.deepEqual([outbox.move, outbox.fate, ways], [null, "", ["socket"]]);
});

test("doubt about a move lasts only until the server is heard", (context) => {
  const { outbox } = sending(context, { hasSocket: false });
  outbox.giveUp("unanswered");
  outbox.heard({ hasMoved: false });
  assert.equal(outbox.fate, "unsent");
  outbox.heard({ hasMoved: true });
  assert.equal(outbox.fate, "");
});
