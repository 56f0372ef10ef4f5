// Counts down from the time left that the server drew, so this device's own clock may be wrong.

const SHORT_SECONDS = 20;
const ends = new WeakMap();

function tick() {
  for (const timer of document.querySelectorAll(".clock-strip [data-left]")) {
    if (!ends.has(timer)) ends.set(timer, Date.now() + 1000 * timer.dataset.left);
    const left = Math.max(0, Math.floor((ends.get(timer) - Date.now()) / 1000));
    timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    timer.classList.toggle("short", left < SHORT_SECONDS);
  }
}

document.body.addEventListener("htmx:afterSwap", tick);
setInterval(tick, 250);
tick();
