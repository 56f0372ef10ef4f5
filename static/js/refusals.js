// htmx shows nothing of an answer that is an error. A 429 is a line that says how long to wait.

const SHOWN_MS = 8000;

const notice = Object.assign(document.createElement("p"), { className: "notice error refusal" });
notice.setAttribute("role", "alert");
// To be seen above a sheet that is open.
notice.popover = "manual";
let timer;

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  if (xhr.status !== 429 || !isOurs) return;
  notice.textContent = xhr.responseText;
  document.body.append(notice);
  notice.showPopover?.();
  clearTimeout(timer);
  timer = setTimeout(() => notice.remove(), SHOWN_MS);
});
