// This browser's share in the draw: fills the `seed` field of any form as it is sent.

function randomSeed() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

document.addEventListener("submit", ({ target: form }) => {
  if (form.elements.seed) form.elements.seed.value = randomSeed();
});
