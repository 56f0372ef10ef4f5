// Small sounds, made on the spot so that nothing has to be downloaded. Off unless asked for.

import { prefers } from "./preferences.js";

// Each note is [wave, from Hz, to Hz, start, length], the last two in seconds.
const SOUNDS = {
  go: [["sine", 330, 390, 0, 0.08]],
  drop: [["triangle", 260, 170, 0, 0.09]],
  safe: [523, 659, 784].map((pitch, index) => ["triangle", pitch, pitch, index * 0.09, 0.2]),
  sink: [["sine", 240, 60, 0, 0.45]],
  turn: [["triangle", 440, 660, 0, 0.14]],
  hit: [["sawtooth", 170, 45, 0, 0.35]],
  roll: [0, 0.07, 0.16, 0.28].map((start) => ["square", 700, 300, start, 0.025]),
  volcano: [["sawtooth", 80, 25, 0, 1.6], ["square", 55, 30, 0.1, 1.4]],
  yours: [587, 880].map((pitch, index) => ["sine", pitch, pitch, index * 0.12, 0.25]),
};

let audio = null;

export function sound(name, delay = 0) {
  if (!prefers("sound") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  if (audio.state === "suspended") audio.resume();
  for (const [type, from, to, start, length] of SOUNDS[name]) {
    const begins = audio.currentTime + delay / 1000 + start;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio);
    tone.frequency.setValueAtTime(from, begins).exponentialRampToValueAtTime(to, begins + length);
    volume.gain.setValueAtTime(0.12, begins).exponentialRampToValueAtTime(0.001, begins + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(begins);
    tone.stop(begins + length);
  }
}
