// Plays a sound by name. A browser allows none before a tap or a key, so nothing is loaded till then.

import { prefers } from "../table/preferences.js";

let play = null;

async function load() {
  if (!play && prefers("sound")) ({ play } = await import("./synthesiser.js").catch(() => ({})));
}
for (const type of ["click", "keydown"]) addEventListener(type, load, { capture: true });

/** `pitch` multiplies each of its frequencies. */
export function sound(name, pitch = 1) {
  if (prefers("sound")) play?.(name, pitch);
}
