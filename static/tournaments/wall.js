// Nobody scrolls a screen on a wall, so standings that do not fit are shown a screenful at a time.

const PAGE_MS = 12_000;

const turning = document.getElementById("turning");

setInterval(() => {
  if (!turning.checked) return;
  const heading = document.querySelector(".wall header").offsetHeight;
  const rows = [...document.querySelectorAll(".wall-standings li")].map((row) => row.getBoundingClientRect());
  const unseen = rows.find((row) => row.bottom > innerHeight + 1);
  scrollTo({ top: unseen ? scrollY + unseen.top - heading : 0 });
}, PAGE_MS);

// Somebody who scrolls is reading for themselves.
for (const gesture of ["wheel", "touchmove"]) {
  addEventListener(gesture, () => (turning.checked = false), { passive: true });
}
