// The word on a move that was refused or did not arrive. It takes the place of the hint.

const TO_READ = 4000;

const banner = document.getElementById("banner");
let [saidAt, timer] = [0, undefined];

export function say(text, tone = "error") {
  clearTimeout(timer);
  saidAt = performance.now();
  banner.className = `banner ${tone}`;
  if (text || banner.firstChild) banner.textContent = text;
}

/** The game has moved on, so it goes once there has been time to read it. */
export function outdate() {
  clearTimeout(timer);
  if (banner.firstChild) timer = setTimeout(() => say(""), saidAt + TO_READ - performance.now());
}
