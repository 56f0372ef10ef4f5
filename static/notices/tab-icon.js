// Marks the tab's icon while a game on this page waits for the player.

const icon = document.querySelector("link[rel=icon]");
const plain = icon.href;
const marked = new URL("../icons/my-turn.svg", import.meta.url).href;

function refresh() {
  // The home page's title begins with the number of games that are waiting, in brackets.
  const waiting = document.querySelector("#bar[data-mine], .home[data-title^='(']");
  const wanted = waiting ? marked : plain;
  if (icon.href !== wanted) icon.href = wanted;
}

document.body.addEventListener("table:changed", refresh);
document.body.addEventListener("htmx:afterSwap", refresh);
refresh();
