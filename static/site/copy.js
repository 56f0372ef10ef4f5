// A button with `data-copies` copies the field that has that id.

const CONFIRMATION_MS = 2000;

async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no navigator.clipboard.
    return document.execCommand("copy");
  }
}

document.addEventListener("click", async ({ target }) => {
  if (target.matches("input[readonly]")) target.select();
  const { copies } = target.dataset;
  if (!copies || !(await copy(document.getElementById(copies)))) return;
  target.focus();
  target.dataset.label ??= target.textContent;
  target.textContent = target.dataset.copied;
  setTimeout(() => (target.textContent = target.dataset.label), CONFIRMATION_MS);
});
