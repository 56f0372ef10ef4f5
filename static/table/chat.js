// Counts unread lines on the tab, and marks them read once they can be seen.

const lines = document.getElementById("chat-lines");
const badge = document.getElementById("unread");
const form = document.getElementById("chat-form");
const refusal = document.getElementById("chat-refusal");

function count() {
  const chat = lines.querySelector(".chat").dataset;
  if (chat.unread > 0 && lines.offsetParent && !document.hidden) {
    chat.unread = 0;
    htmx.ajax("POST", lines.dataset.read, { source: badge, swap: "none" });
  }
  badge.textContent = chat.unread;
  badge.hidden = chat.unread === "0";
}

lines.addEventListener("htmx:afterSettle", count);
document.querySelector(".tab-strip").addEventListener("change", count);
document.addEventListener("visibilitychange", count);

// A line that was refused, or never arrived, stays to be sent again.
form.addEventListener("htmx:afterRequest", ({ detail }) => {
  const sent = detail.requestConfig.parameters.text;
  if (!detail.successful) refusal.textContent = refusal.dataset.unsent;
  if (!refusal.textContent && form.elements.text.value === sent) form.reset();
});
