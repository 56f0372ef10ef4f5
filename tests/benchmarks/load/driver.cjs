// Plays scripted games over four sockets each, and times every move until the last seat has it.
// One client for both servers, so that neither gains by it. A job comes as JSON on standard input.

const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const HEARTBEAT = 20_000;
const job = JSON.parse(readFileSync(0));

// Each opens one seat's socket and gives its way to move. `heard` is told of each new state.
const SEATS = {
  ours: (table, seat, heard) =>
    new Promise((opened, failed) => {
      const origin = table.origins[seat];
      const headers = { Cookie: `sessionid=${table.sessions[seat]}` };
      const socket = new WebSocket(`${origin.replace("http", "ws")}/ws/games/${table.id}/`, { origin, headers });
      let seq = table.seq;
      const beat = () => socket.send(JSON.stringify({ seq }));
      let beating;
      socket.on("open", () => {
        beat();
        // As if the page had been open for a while, so that a short run has its share of heartbeats.
        beating = setTimeout(() => {
          beat();
          beating = setInterval(beat, HEARTBEAT);
        }, HEARTBEAT * Math.random());
      });
      socket.on("error", failed);
      socket.on("close", (code) => {
        if (code !== 1000) throw new Error(`A socket was closed with ${code}`);
      });
      socket.on("message", (data) => {
        const frame = data.toString();
        if (/id="banner"[^>]*>[^<]/.test(frame)) throw new Error(`Refused: ${frame}`);
        seq = Number(frame.match(/^<i id="seq" data-seq="(\d+)"/)?.[1] ?? seq);
        heard(seq, data.length);
        opened({
          move: (at, action) => socket.send(JSON.stringify({ seq: at, action })),
          close: () => (clearInterval(beating), socket.close(1000)),
        });
      });
    }),

  peer: (table, seat, heard) =>
    new Promise((opened, failed) => {
      const [match, playerID] = [table.id, String(seat)];
      const socket = io(`${table.origins[seat]}/island`, { transports: ["websocket"], forceNew: true, timeout: 120_000 });
      let size = 0;
      socket.io.engine.on("data", (data) => (size = Buffer.byteLength(data) + 1));
      socket.on("connect_error", failed);
      socket.on("update", (_, state) => heard(state._stateID, size));
      socket.on("sync", () =>
        opened({
          move: (at, args) => socket.emit("update", { type: "MAKE_MOVE", payload: { type: "move", args, playerID } }, at, match, playerID),
          close: () => socket.close(),
        }),
      );
      socket.emit("sync", match, playerID, undefined, 4);
    }),
};

async function sitDown(table) {
  const sitting = { table, seats: [], seqs: [], bytes: 0, check: () => {} };
  for (const seat of [0, 1, 2, 3]) {
    const heard = (seq, size) => {
      sitting.seqs[seat] = seq;
      sitting.bytes += size;
      sitting.check();
    };
    sitting.seats.push(await SEATS[job.server](table, seat, heard));
  }
  return sitting;
}

async function play(sitting) {
  const { table, seats, seqs } = sitting;
  const times = [];
  sitting.bytes = 0;
  for (const [index, [seat, action]] of table.moves.entries()) {
    const at = table.seq + index;
    const arrived = new Promise((all) => (sitting.check = () => seqs.filter((seq) => seq > at).length === 4 && all()));
    const began = performance.now();
    seats[seat].move(at, action);
    await arrived;
    times.push(performance.now() - began);
    if (job.pause) await sleep(job.pause);
  }
  for (const seat of seats) seat.close();
  return { times, bytes: sitting.bytes };
}

async function main() {
  for (const table of job.idle) await sitDown(table);
  const games = [];
  let began = performance.now();
  if (job.together) {
    const sittings = [];
    for (const table of job.tables) sittings.push(await sitDown(table));
    began = performance.now();
    games.push(...(await Promise.all(sittings.map(play))));
  } else {
    for (const table of job.tables) games.push(await play(await sitDown(table)));
  }
  const seconds = (performance.now() - began) / 1000;
  // Read here, while the idle sockets are still open.
  const memory = job.pids.map((pid) => Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]));
  process.stdout.write(JSON.stringify({ games, seconds, memory }), () => process.exit());
}

main();
