// Asks the browser for a push subscription, and hands it to the site.

import { fieldsOf, report } from "./subscription.js";

const form = document.getElementById("subscribe");
const button = form.querySelector("button");

function show(state) {
  button.disabled = false;
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

async function currentState() {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window)) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  const registration = await navigator.serviceWorker.register(form.dataset.worker);
  const subscription = await registration.pushManager.getSubscription();
  const { destination, isKnown } = await report(form.action, subscription);
  const row = isKnown && document.querySelector(`[data-destination="${destination}"]`);
  if (!row) return "ready";
  row.querySelector("[data-here]").hidden = false;
  row.querySelector("[data-signed-out]")?.remove();
  return "subscribed";
}

async function subscribe() {
  // First of all: Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) === "denied") return show("denied");
  const { pushManager } = await navigator.serviceWorker.ready;
  const old = await pushManager.getSubscription();
  // People who take turns at a browser share its subscription. Any other is dead, or for an old key.
  if (old && !(await report(form.action, old)).isKnown) await old.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key });
  for (const [name, value] of Object.entries(fieldsOf(subscription))) form.elements[name].value = value;
  form.submit();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  // A second tap would cancel the subscription that the first is making.
  button.disabled = true;
  subscribe().catch(() => show("failed"));
});
currentState().then(show, () => show("failed"));
