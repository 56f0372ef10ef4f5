// htmx shows nothing of an answer that is an error. A 429 is a line that says how long to wait.

const SHOWN_MS = 8000;

const notice = Object.assign(document.createElement("p"), { className: "notice error refusal" });
notice.setAttribute("role", "alert");
let timer;

document.addEventListener("htmx:responseError", ({ detail: { xhr } }) => {
  if (xhr.status !== 429) return;
  notice.textContent = xhr.responseText;
  document.body.append(notice);
  clearTimeout(timer);
  timer = setTimeout(() => notice.remove(), SHOWN_MS);
});
