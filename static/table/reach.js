// Asks the server everywhere that a piece can go, since working that out takes the rules.

import { describe } from "./choices.js";
import { facts } from "./stage.js";

// Resolves to choices that stand for whole routes, or to null if there is no answer for this board.
export async function fetchRoutes(subject) {
  const address = document.getElementById("table").dataset.reach;
  const asked = facts.seq;
  if (!address) return null;
  const patience = new AbortController();
  setTimeout(() => patience.abort(), 5000);
  try {
    const response = await fetch(`${address}&subject=${encodeURIComponent(subject.key)}`, {
      signal: patience.signal,
    });
    const answer = await response.json();
    return answer.seq === asked && asked === facts.seq ? answer.routes.map(asChoice) : null;
  } catch {
    return null;
  }

  function asChoice({ actions, lost, tipped, is_final: isFinal }) {
    const { card } = describe(actions[0]);
    const last = describe(actions.at(-1));
    const risks = { lost, tipped, isFinal, isHarmful: lost.length + tipped.length > 0 };
    return { ...last, ...risks, subject, card, notation: actions.join(","), cost: actions.length };
  }
}
