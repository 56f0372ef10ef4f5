// The board's sounds, made on the spot from tones and filtered noise.

// A note is [wave, from Hz, to Hz, start, length, loudness], with times in seconds.
// The wave "noise" is noise through a filter at those frequencies.
const run = (wave, pitches, gap, length, loudness = 0.5, start = 0) =>
  pitches.map((pitch, index) => [wave, pitch, pitch, start + index * gap, length, loudness]);
const splash = (start, loudness = 1) => ["noise", 2400, 400, start, 0.45, loudness];

// Each attack's loudest note falls where its blow lands in attacks.js.
export const SOUNDS = {
  step: [["sine", 330, 390, 0, 0.07, 0.5]],
  sail: [["noise", 500, 1100, 0, 0.3, 0.5]],
  place: [["triangle", 260, 170, 0, 0.09, 0.7]],
  splash: [splash(0.25, 0.7)],
  sink: [["noise", 320, 90, 0, 0.5, 1.4], ...[0.2, 0.3, 0.38].map((start, index) => ["sine", 200 + 70 * index, 480, start, 0.06, 0.35])],
  turn: [["triangle", 440, 660, 0, 0.14, 0.5]],
  roll: [0, 0.07, 0.16, 0.28].map((start) => ["noise", 2200, 1400, start, 0.035, 1.2]),
  shark: [["noise", 600, 3200, 0, 0.6, 0.6], ["noise", 3500, 1200, 0.68, 0.09, 2], ["square", 170, 50, 0.68, 0.16, 0.6]],
  whale: [["sine", 170, 380, 0, 0.35, 0.7], ["sine", 380, 240, 0.25, 0.35, 0.6], ["sine", 95, 35, 0.54, 0.5, 1.4], splash(0.54, 1.5)],
  serpent: [["noise", 5200, 7200, 0, 0.35, 0.8], ["noise", 6200, 8000, 0.25, 0.35, 0.9], ["sawtooth", 900, 110, 0.6, 0.16, 0.5], splash(0.66, 0.7)],
  octopus: [...[0, 0.11, 0.2, 0.33].map((start, index) => ["sine", 130 + 40 * index, 420, start, 0.1, 0.8]), ["sawtooth", 120, 70, 0.5, 0.3, 0.35], ["sine", 420, 70, 0.65, 0.35, 0.8]],
  monster: [["sine", 1320, 1320, 0, 0.3, 0.25], ["sawtooth", 55, 95, 0.25, 0.4, 0.7], ["sawtooth", 58, 101, 0.25, 0.4, 0.6], ["sine", 300, 45, 0.6, 0.3, 1.3]],
  dolphin: [0, 0.11, 0.22, 0.4].map((start, index) => ["sine", 1500 + 150 * index, 2700, start, 0.08, 0.25]),
  repel: [["triangle", 880, 870, 0, 0.4, 0.6], ["triangle", 1330, 1320, 0, 0.3, 0.4], ["sine", 300, 1200, 0.15, 0.35, 0.3]],
  whirlpool: [0, 0.22, 0.42, 0.6, 0.75].map((start, index) => ["noise", 1500 - 260 * index, 500 - 80 * index, start, 0.5, 1.3]),
  rescue: run("triangle", [523, 659, 784, 1047], 0.09, 0.28, 0.5, 0.15),
  volcano: [["noise", 60, 160, 0, 1, 3], ["noise", 900, 50, 0.8, 1.9, 3], ["sawtooth", 75, 24, 0.8, 1.6, 0.8], ...[1.2, 1.38, 1.5, 1.75].map((start) => ["noise", 2500, 900, start, 0.06, 0.8])],
  coin: run("sine", [988, 1319], 0.05, 0.16, 0.35),
  winner: [...run("triangle", [392, 523, 659], 0.13, 0.2), ...run("triangle", [523, 659, 784], 0, 0.9, 0.35, 0.42)],
  yours: run("sine", [587, 880], 0.12, 0.25),
};

const VOLUME = 0.2;
let audio, noise;

export function play(name, pitch) {
  audio ??= new AudioContext();
  // What is scheduled while it is suspended would all be heard at once, later.
  if (audio.state === "suspended") audio.resume();
  if (audio.state !== "running" && audio.currentTime) return;
  for (const [wave, from, to, start, length, loudness] of SOUNDS[name]) {
    const [begins, ends] = [audio.currentTime + start, audio.currentTime + start + length];
    const source = wave === "noise" ? new AudioBufferSourceNode(audio, { buffer: (noise ??= whiteNoise()), loop: true }) : new OscillatorNode(audio, { type: wave });
    const tuned = wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass" })) : source;
    const volume = new GainNode(audio, { gain: 0 });
    tuned.frequency.setValueAtTime(from * pitch, begins).exponentialRampToValueAtTime(to * pitch, ends);
    volume.gain.setValueAtTime(0, begins).linearRampToValueAtTime(VOLUME * loudness, begins + length / 10).exponentialRampToValueAtTime(0.002, ends);
    tuned.connect(volume).connect(audio.destination);
    source.start(begins);
    source.stop(ends);
  }
}

function whiteNoise() {
  const buffer = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  return buffer;
}
