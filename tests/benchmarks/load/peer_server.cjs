// boardgame.io with a four-player game that holds what Survive does, and hides the same things.
// Usage: node peer_server.cjs PORT POSITION_FILE [DATA_DIRECTORY]

const { readFileSync } = require("node:fs");
const { FlatFile, Server } = require("boardgame.io/server");

const [port, positionFile, directory] = process.argv.slice(2);
const position = JSON.parse(readFileSync(positionFile));
const colours = ["red", "blue", "green", "yellow"];

const game = {
  name: "island",
  setup: () => ({
    tiles: Object.entries(position.tiles).map(([hex, tile]) => {
      const [terrain, back] = tile.split(" ");
      return { hex, terrain, back };
    }),
    explorers: Object.entries(position.explorers).map(([name, hex]) => ({
      name,
      owner: colours.indexOf(name.replace(/\d+/, "")),
      value: position.values[name],
      hex,
      aboard: false,
    })),
    ships: position.ships,
    creatures: position.creatures,
    hands: [[], [], [], []],
  }),
  turn: { maxMoves: 3 },
  moves: {
    move({ G }, explorer, tile) {
      G.explorers[explorer].hex = G.tiles[tile].hex;
    },
  },
  playerView: ({ G, playerID }) => ({
    ...G,
    tiles: G.tiles.map(({ back, ...tile }) => tile),
    explorers: G.explorers.map(({ value, ...explorer }) => explorer),
    hands: G.hands.map((hand, seat) => (String(seat) === playerID ? hand : hand.length)),
  }),
};

const server = Server({ games: [game], origins: [], db: directory && new FlatFile({ dir: directory }) });
const listen = server.app.listen.bind(server.app);
server.app.listen = (wanted, ready) => listen(wanted, "127.0.0.1", ready);
server.run(Number(port), () => console.log("ready"));
