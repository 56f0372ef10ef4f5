// htmx shows nothing of an answer that is an error. A 429 is a line that says how long to wait.

const SHOWN_MS = 8000;

const banner = Object.assign(document.createElement("p"), { className: "banner error refusal" });
banner.setAttribute("role", "alert");
// To be seen above a sheet that is open.
banner.popover = "manual";
let timer;

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  if (xhr.status !== 429 || !isOurs) return;
  banner.textContent = xhr.responseText;
  document.body.append(banner);
  banner.showPopover?.();
  clearTimeout(timer);
  timer = setTimeout(() => banner.remove(), SHOWN_MS);
});
