// Choices that belong to this device rather than to the account.

const DEFAULTS = { confirm: false, motion: true, sound: true };
const stored = { ...DEFAULTS, ...withStorage(() => JSON.parse(localStorage.preferences ?? "{}")) };

// A browser that is told to keep no data refuses storage. Choices then last as long as the page.
function withStorage(use) {
  try {
    return use();
  } catch {
    return {};
  }
}

export const prefers = (name) => stored[name];

const section = document.getElementById("preferences");
for (const box of section?.querySelectorAll("input") ?? []) {
  section.hidden = false;
  box.checked = stored[box.name];
  box.addEventListener("change", () => {
    stored[box.name] = box.checked;
    withStorage(() => (localStorage.preferences = JSON.stringify(stored)));
  });
}
