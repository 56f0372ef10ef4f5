// The server carries out a repeated form once. This tells it what is not a repeat, and keeps the
// second tap of two from landing on the page that the first one brought.

let answers = 0;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-Answers-Seen"] = answers;
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.requestConfig.parameters.csrfmiddlewaretoken) answers++;
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("button:not([hx-post])");
  if (event.detail > 1 && button?.type === "submit" && button.form?.method === "post") {
    event.preventDefault();
  }
});
