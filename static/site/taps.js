// Tells the second tap of a double tap from a tap of its own.

const WITHIN_MS = 400;
const WITHIN_PX = 24;

/**
 * A tap has a place, a time, and the browser's `count` of clicks in a row. That count follows the
 * person's own settings for a mouse, but some browsers do not count the taps of a finger.
 */
export function follows(first, tap) {
  if (!first) return false;
  if (!tap.isTouch) return tap.count > 1;
  const isNear = Math.hypot(tap.x - first.x, tap.y - first.y) <= WITHIN_PX;
  return isNear && Math.abs(tap.time - first.time) <= WITHIN_MS;
}
