// Sends a tap on the board with the draft, and marks the draft's places on the board that returns.

const plan = document.getElementById("plan");

function paint() {
  const wished = [...plan.querySelectorAll("select")].map((select) => select.value);
  const picked = plan.querySelector("li:has(input:checked) select");
  const open = [...(picked?.options ?? [])].map((option) => option.value);
  for (const { classList, dataset } of plan.querySelectorAll(".hex")) {
    classList.toggle("wished", wished.includes(dataset.hex));
    classList.toggle("in-hand", dataset.hex === picked?.value);
    classList.toggle("open", open.includes(dataset.hex));
  }
}

plan.addEventListener("click", ({ target }) => {
  const hex = target.closest(".hex.open");
  if (!hex) return;
  plan.elements.tapped.value = hex.dataset.hex;
  plan.dispatchEvent(new Event("change"));
});

// The moved line's buttons have new ids, and the focus should go with the line.
plan.addEventListener("htmx:afterSettle", ({ detail }) => {
  const way = detail.requestConfig.elt.name;
  if (way === "up" || way === "down") plan.querySelector(`li:has(input:checked) [name="${way}"]`).focus();
});
plan.addEventListener("htmx:afterSwap", paint);
paint();
