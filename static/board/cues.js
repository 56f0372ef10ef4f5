// Cues as games/screen/cues.py sends them, and the moments that they make. It touches no page.

const FIELDS = {
  begin: ["seat"],
  place: ["piece", "hex"],
  go: ["piece", "origin", "hex"],
  sail: ["piece", "origin", "hex", "crew"],
  jump: ["piece", "hex"],
  rescue: ["piece", "hex"],
  guard: ["piece", "hex"],
  play: ["back"],
  sink: ["hex"],
  turn: ["hex", "back"],
  appear: ["piece", "hex"],
  roll: ["seat", "face"],
  wreck: ["piece", "hex", "cause"],
  lose: ["pieces", "hex", "cause"],
  remove: ["piece", "hex", "cause"],
  erupt: ["hex"],
  count: ["treasure"],
  undo: [],
  note: [],
};

/** A row of the log: the seat that acted, and the cues of what came of it. */
export function readRow([by, ...cues]) {
  const read = ([name, ...values]) => ({ name, ...Object.fromEntries(FIELDS[name].map((field, index) => [field, values[index]])) });
  return { by, cues: cues.map(read) };
}

export const tileOn = (hex) => `tile-${hex}`;

/** What is seen as one thing becomes one cue: a route, a whirlpool, or a ship lost with all hands. */
export function asMoments(cues) {
  const moments = [];
  for (const cue of cues) {
    const last = moments.at(-1);
    if (cue.origin && last?.path && last.piece === cue.piece) {
      Object.assign(last, { hex: cue.hex, path: [...last.path, cue.hex] });
    } else if (cue.origin) {
      moments.push({ ...cue, path: [cue.origin, cue.hex] });
    } else if (cue.name === "turn" && ["whirlpool", "volcano"].includes(cue.back)) {
      moments.push(cue, { name: "whirl", hex: cue.hex, taken: [] });
    } else if (last?.name === "whirl" && (cue.cause === "whirlpool" || cue.name === "sink")) {
      last.taken.push(...(cue.pieces ?? [cue.piece ?? tileOn(cue.hex)]));
    } else if (cue.name === "lose" && last?.name === "wreck" && last.hex === cue.hex && last.cause === cue.cause) {
      last.pieces = cue.pieces;
    } else {
      moments.push({ ...cue });
    }
  }
  return moments;
}
