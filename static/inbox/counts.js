// Shows how much waits on the player: in the header, the tab's title and the icons.

const MOST_ON_AN_ICON = 10;

/** Only the count that was put there is taken off: a table may be called “(2) Friday”. */
export function titled(title, was, waiting) {
  const bare = was && title.startsWith(`(${was}) `) ? title.slice(`(${was}) `.length) : title;
  return waiting ? `(${waiting}) ${bare}` : bare;
}

export function iconFor(waiting, { plainIcon, countedIcon }) {
  return waiting ? countedIcon.replace("-0.", `-${Math.min(waiting, MOST_ON_AN_ICON)}.`) : plainIcon;
}

export function showCounts(counts) {
  for (const element of document.querySelectorAll("[data-count]")) {
    const count = counts[element.dataset.count];
    element.hidden = !count;
    element.querySelector("b").textContent = count;
  }
}
