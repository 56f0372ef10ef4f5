// Keeps the written log, the chart and the links in step with the row that is shown.

const story = document.getElementById("story");
const lines = [...story.querySelectorAll("[data-at]")];
const chartXs = JSON.parse(document.getElementById("chart-xs")?.textContent ?? "[]");
const shareLink = document.getElementById("share-link");
let addressTimer;

export function followRow(at) {
  document.getElementById("counter").textContent = at;
  markLines(at);
  document.dispatchEvent(new CustomEvent("replay:shown", { detail: { at } }));
  const [, x] = chartXs.find(([seq]) => seq >= at) ?? [];
  for (const cursor of document.querySelectorAll(".cursor")) cursor.setAttribute("transform", `translate(${x})`);
  if (shareLink) shareLink.value = linkTo(shareLink.value, at);
  // Browsers refuse a flood of changes to the address.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", linkTo(location.href, at)), 200);
}

function markLines(at) {
  const latest = lines.findLast((line) => line.dataset.at <= at);
  for (const line of lines) line.ariaCurrent = line.dataset.at === latest?.dataset.at ? "step" : null;
  const top = latest?.offsetTop ?? 0;
  const isInSight = top > story.scrollTop && top < story.scrollTop + story.clientHeight - 48;
  if (!isInSight) story.scrollTop = top - story.clientHeight / 3;
}

function linkTo(address, at) {
  const url = new URL(address);
  url.searchParams.set("at", at);
  url.searchParams.delete("play");
  url.hash = "";
  return url.href;
}
