// The server carries out a repeated form once. This tells it what is not a repeat, and keeps the
// second tap of two from landing on whatever the first one brought, on this page or the next.
// Within `data-once` a second tap never counts, except on what is `data-repeatable`.

import { Memory } from "./memory.js";
import { follows } from "./taps.js";

const CONTROLS = "a[href], button, summary, select, [type=submit], [type=checkbox], [type=radio]";

let answers = 0;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-Answers-Seen"] = answers;
});

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  if (detail.requestConfig.parameters.csrfmiddlewaretoken) answers++;
});

// Stored apart from a person's own memory, since the first tap may be the one that signs them in.
const memory = new Memory(() => sessionStorage, "", "taps");
let [last, lastControl, isTouch] = [memory.recall("last"), null, false];
let isPressed = false;

const postsForm = (control) => control.type === "submit" && control.form?.method === "post" && !control.matches("[hx-post]");

addEventListener("pointerdown", ({ pointerType }) => {
  [isTouch, isPressed] = [pointerType === "touch", true];
}, { capture: true });

addEventListener("click", (event) => {
  // A key has no count, and a label passes its click on without another press.
  if (!event.detail || !isPressed) return;
  isPressed = false;
  // When the finger lifted, since a busy page may hear of it much later.
  const time = Date.now() - Math.round(performance.now() - event.timeStamp);
  const tap = { x: event.clientX, y: event.clientY, time, count: event.detail, isTouch };
  const control = event.target.closest(CONTROLS) ?? event.target.closest("label")?.control;
  const isOnce = event.target.closest("[data-once], [data-repeatable]")?.matches("[data-once]");
  if (follows(last, tap) && (isOnce || (control && (control !== lastControl || postsForm(control))))) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  [last, lastControl] = [tap, control];
  memory.keep("last", tap);
}, { capture: true });
