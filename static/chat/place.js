// A reader's place in the chat: a line, and how far its top is from the top of the window.
// Each line here is `{ id, top, bottom }`, measured from the top of the window, oldest first.

export function placeAmong(lines) {
  const first = lines.find(({ bottom }) => bottom > 0);
  return first && { id: first.id, top: first.top };
}

/** How far to scroll down to be there again. If its line has gone, the next one stands in. */
export function distanceTo(place, lines) {
  const line = lines.find(({ id }) => id >= place.id) ?? lines.at(-1);
  return line ? line.top - place.top : 0;
}
