// Turns the Rematch button into an offer, and back. An offer is a wait, and its end is news.

const rematch = document.getElementById("rematch");
const game = Number(rematch.dataset.game);

let known = String([0]);

document.body.addEventListener("inbox:counted", ({ detail: { waiting, latest } }) => {
  // This game's own turns change nothing here.
  const now = String([latest, ...waiting.filter((id) => id !== game)]);
  if (now !== known) htmx.trigger(rematch, "changed");
  known = now;
});

// The next count will try again.
rematch.addEventListener("htmx:sendError", () => (known = undefined));
