// Applies a preset without asking the server, and marks the one that the form matches.

const form = document.getElementById("setup");

/** Each of a game's inputs, with whether this preset would have it checked. */
function settings(preset) {
  const wanted = [preset.dataset.size, ...preset.dataset.options.split(" ")];
  const inputs = preset.closest(".game-setup").querySelectorAll("input");
  return Array.from(inputs, (input) => [input, wanted.includes(input.value)]);
}

function markMatches() {
  for (const preset of form.querySelectorAll(".game-setup .preset")) {
    const matches = settings(preset).every(([input, checked]) => input.checked === checked);
    preset.setAttribute("aria-pressed", matches);
  }
}

form.addEventListener("click", (event) => {
  const preset = event.target.closest(".game-setup .preset");
  if (!preset) return;
  event.preventDefault();
  for (const [input, checked] of settings(preset)) input.checked = checked;
  form.dispatchEvent(new Event("change"));
});
form.addEventListener("change", markMatches);
markMatches();
