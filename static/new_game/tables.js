// Applies a whole table's preset without asking the server, and marks the one that the form matches.

const form = document.getElementById("setup");
const presets = Array.from(form.querySelectorAll("[data-values]"));

/** Each input that a preset speaks of, with the property and the value that it would give it. */
function settings(preset) {
  return Object.entries(JSON.parse(preset.dataset.values)).flatMap(([name, wanted]) =>
    Array.from(form.querySelectorAll(`[name="${name}"]`), (input) => {
      if (input.type !== "radio" && input.type !== "checkbox") return [input, "value", String(wanted)];
      return [input, "checked", wanted === true || [wanted].flat().map(String).includes(input.value)];
    }),
  );
}

function markMatches() {
  for (const preset of presets) {
    const matches = settings(preset).every(([input, property, value]) => input[property] === value);
    preset.setAttribute("aria-pressed", matches);
  }
}

for (const preset of presets) {
  preset.addEventListener("click", (event) => {
    event.preventDefault();
    for (const [input, property, value] of settings(preset)) input[property] = value;
    form.dispatchEvent(new Event("change"));
  });
}
form.addEventListener("change", markMatches);
// A browser cannot point at a mistake that is folded away.
form.addEventListener("invalid", () => (document.getElementById("details").open = true), true);
markMatches();
