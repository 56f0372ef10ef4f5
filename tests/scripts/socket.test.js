import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import FakeTimers from "@sinonjs/fake-timers";

import { Socket } from "../../static/site/socket.js";

let clock, wires;

class Wire {
  sent = [];
  constructor(address) {
    this.address = address;
    wires.push(this);
  }
  send(text) {
    this.sent.push(text);
  }
  close() {}
}

beforeEach(() => {
  wires = [];
  Object.assign(globalThis, {
    WebSocket: Wire,
    document: new EventTarget(),
    location: { origin: "https://atlantis.example" },
    addEventListener() {},
  });
  clock = FakeTimers.install({ toNotFake: ["nextTick"] });
  mock.method(Math, "random", () => 0.5);
});

afterEach(() => clock.uninstall());

function opened() {
  const socket = new Socket("/ws/", { onMessage() {} });
  wires[0].onopen();
  return socket;
}

test("a page served over HTTPS opens a secure socket", () => {
  opened();
  assert.equal(wires[0].address, "wss://atlantis.example/ws/");
});

test("a socket that does not answer is replaced", () => {
  const socket = opened();
  socket.send("move");
  clock.tick(6000);
  assert.equal(socket.isOpen, false);
  clock.tick(250);
  assert.equal(wires.length, 2);
});

test("a socket that answers is kept", () => {
  const socket = opened();
  socket.send("move");
  wires[0].onmessage({ data: "frame" });
  clock.tick(6000);
  assert.equal(socket.isOpen, true);
});

test("the rest between tries doubles", () => {
  opened();
  wires[0].onclose({});
  clock.tick(250);
  wires[1].onclose({});
  clock.tick(499);
  assert.equal(wires.length, 2);
  clock.tick(1);
  assert.equal(wires.length, 3);
});
