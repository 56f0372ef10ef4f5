// Choices that belong to this device rather than to the account.

const DEFAULTS = { confirm: false, follow: true, motion: true, sound: false };
const stored = { ...DEFAULTS, ...JSON.parse(localStorage.preferences ?? "{}") };

export const prefers = (name) => stored[name];

const section = document.getElementById("preferences");
for (const box of section?.querySelectorAll("input") ?? []) {
  section.hidden = false;
  box.checked = stored[box.name];
  box.addEventListener("change", () => {
    stored[box.name] = box.checked;
    localStorage.preferences = JSON.stringify(stored);
  });
}
