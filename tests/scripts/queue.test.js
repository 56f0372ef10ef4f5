import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import FakeTimers from "@sinonjs/fake-timers";
import { Queue } from "../../static/board/queue.js";

let clock, queue, shown, errors;

beforeEach(() => {
  clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout"] });
  [shown, errors] = [[], []];
  queue = new Queue({ onError: (error) => errors.push(error.message) });
});
afterEach(() => clock.uninstall());

const add = (name, ms = 300) =>
  queue.add(async () => {
    await queue.wait(ms);
    shown.push(name);
  });

test("a new job never cuts the running one short", async () => {
  add("slow", 1000);
  await clock.tickAsync(500);
  add("quick", 10);
  await clock.tickAsync(499);
  assert.deepEqual([shown, queue.isIdle], [[], false]);
  await clock.tickAsync(11);
  assert.deepEqual([shown, queue.isIdle], [["slow", "quick"], true]);
});

test("a skip runs what is queued at once and in order, but not what comes later", async () => {
  for (const name of "abc") add(name);
  queue.skip();
  add("later");
  await clock.tickAsync(0);
  assert.deepEqual(shown, ["a", "b", "c"]);
  await clock.tickAsync(300);
  assert.equal(shown.at(-1), "later");
});

test("a skip with nothing to skip is forgotten", async () => {
  queue.skip();
  add("next");
  await clock.tickAsync(299);
  assert.deepEqual(shown, []);
});

test("a long backlog is played faster, and nothing of it is dropped", async () => {
  for (let index = 0; index < 30; index++) add(index);
  await clock.tickAsync((30 * 300) / 2);
  assert.deepEqual(shown, [...Array(30).keys()]);
  assert.equal(queue.rate, 1);
});

test("a job that fails does not hold up the rest", async () => {
  queue.add(() => Promise.reject(new Error("broken")));
  add("next");
  await clock.tickAsync(300);
  assert.deepEqual([errors, shown, queue.isIdle], [["broken"], ["next"], true]);
});
