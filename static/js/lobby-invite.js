// The invite link's copy button.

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
  const field = document.getElementById("invite-link");
  if (target === field) field.select();
  if (target.id !== "copy-invite" || !(await copy(field))) return;
  target.focus();
  target.dataset.label ??= target.textContent;
  target.textContent = target.dataset.copied;
  setTimeout(() => (target.textContent = target.dataset.label), CONFIRMATION_MS);
});
