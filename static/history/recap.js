// The recap goes when it is dismissed, or once it is out of date.

const recap = document.getElementById("recap");
const dismiss = recap.querySelector("button");
dismiss.hidden = false;
dismiss.addEventListener("click", () => recap.remove());
document.body.addEventListener("table:turn", () => recap.remove());
