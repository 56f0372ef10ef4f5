// Nothing that is typed gets lost. A field with `data-draft` keeps its text through updates and
// reloads until the server has it, and a form's `data-unsent` line says when a request failed.

import { Memory } from "./memory.js";

export const memory = new Memory(() => sessionStorage, document.body.dataset.user);

/** An ended session is answered with the page for signing in, which is no success. */
export const hasArrived = ({ status, responseURL }) => status >= 200 && status < 300 && !responseURL.includes("?next=");

const noticeOf = ({ requestConfig }) => requestConfig?.elt.closest("form")?.querySelector("[data-unsent]");

function restore() {
  for (const field of document.querySelectorAll("[data-draft]")) {
    const draft = memory.recall(field.dataset.draft);
    if (draft === undefined || draft === field.value) continue;
    field.value = draft;
    field.closest("details")?.toggleAttribute("open", true);
    showUnsaved(field, true);
  }
}

function showUnsaved({ form }, isUnsaved) {
  form.querySelector("[data-unsaved]")?.toggleAttribute("hidden", !isUnsaved);
  if (isUnsaved) form.querySelector("[data-saved]")?.remove();
}

document.addEventListener("input", ({ target }) => {
  if (!target.dataset.draft) return;
  const isUnsaved = target.value !== target.defaultValue;
  memory.keep(target.dataset.draft, isUnsaved ? target.value : undefined);
  showUnsaved(target, isUnsaved);
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  const { xhr, requestConfig } = detail;
  if (!noticeOf(detail)) return;
  if (!hasArrived(xhr)) detail.shouldSwap = false;
  else if (!xhr.getResponseHeader("X-Refused")) {
    // Whatever was typed while the request was on its way is still a draft.
    for (const field of requestConfig.elt.querySelectorAll("[data-draft]")) {
      if (field.value !== requestConfig.parameters[field.name]) memory.keep(field.dataset.draft, field.value);
      else {
        memory.keep(field.dataset.draft);
        field.value = field.defaultValue;
      }
    }
  }
});

document.addEventListener("htmx:afterRequest", ({ detail }) => {
  const notice = noticeOf(detail);
  if (notice && !hasArrived(detail.xhr)) notice.textContent = notice.dataset.unsent;
});

document.addEventListener("htmx:afterSwap", restore);
restore();
