// On a shared device, clears away what a seat typed or asked for once the decision has passed on.
// The server's frame does the same for the board, the hand and the log.

const byId = (id) => document.getElementById(id);
const isHeld = () => Boolean(document.querySelector(".sitter [data-you]"));
let wasHeld = isHeld();

function clearAway() {
  // An answer that is on its way was made for the seat that asked.
  for (const part of [byId("advice"), byId("board-words")]) {
    htmx.trigger(part, "htmx:abort");
    part.replaceChildren();
  }
  for (const field of document.querySelectorAll('#table input[name="action"]')) field.value = "";
  for (const id of ["banner", "announcer"]) byId(id).replaceChildren();
  byId("recap")?.remove();
}

// Captured, so that it comes before the listeners that ask for those parts afresh.
document.addEventListener("table:changed", () => {
  if (wasHeld && !isHeld()) clearAway();
  wasHeld = isHeld();
  byId("resign")?.toggleAttribute("hidden", !wasHeld);
}, { capture: true });
