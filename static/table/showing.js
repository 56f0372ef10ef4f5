// Shows a frame: first what happened, on the board, and only then all that tells of it.

import { swapIn } from "../board/frame.js";
import { sound } from "../board/sound.js";
import { outdate, say } from "./banner.js";
import { withCount } from "./ending.js";
import { write } from "./log.js";
import { facts, theatre } from "./stage.js";

/** Other scripts hear of the table through these events. Gives false if one was cancelled. */
export const tell = (name, detail) =>
  document.body.dispatchEvent(new CustomEvent(`table:${name}`, { detail, cancelable: true }));

export const standing = () => ({ seq: facts.seq, step: facts.step, seat: facts.seat, viewer: facts.viewer, mine: Boolean(facts.choices) });

function markBar() {
  const bar = document.getElementById("bar");
  Object.assign(bar.dataset, { step: facts.step, seat: facts.seat, points: facts.points });
  bar.toggleAttribute("data-mine", standing().mine);
}

/** For a job of the queue. `refresh` is called as soon as the facts have changed. */
export async function show(frame, refresh) {
  const [was, rows, { choices }] = [standing(), frame.news, facts];
  await withCount(rows, async () => {
    await theatre.perform(rows, frame.change);
    theatre.trace(frame.rows, { afresh: frame.change.isWhole });
    Object.assign(facts, frame.facts, { seq: frame.seq });
    document.getElementById("seq").replaceChildren();
    document.getElementById("seq").dataset.seq = frame.seq;
    swapIn(frame.partials);
    markBar();
    write(frame, { isLater: frame.seq > was.seq, isSameViewer: facts.viewer === was.viewer });
    // A vote, or the same row drawn again, must not take a half-made move out of the player's hand.
    const hasMoved = frame.hasMove || choices !== facts.choices;
    if (frame.banner !== undefined) say(frame.banner);
    else if (hasMoved) outdate();
    refresh({ hasMoved });
  });
  const now = standing();
  if (now.seq === was.seq) return;
  if (now.mine && !was.mine) sound("yours");
  tell("changed", now);
  const hasNote = rows.some(({ cues }) => cues[0]?.name === "note");
  if (frame.change.isWhole || now.seat !== was.seat || now.step === "over" || hasNote) tell("turn", now);
  if (now.step === "over") tell("ended", now);
}
