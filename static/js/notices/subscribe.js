// Asks the browser for a push subscription, and hands it to the site.

const form = document.getElementById("subscribe");

function show(state) {
  for (const part of form.querySelectorAll("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").includes(state);
  }
}

async function digest(text) {
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function currentState() {
  if (!isSecureContext) return "insecure";
  if (!("serviceWorker" in navigator && "PushManager" in window)) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  const registration = await navigator.serviceWorker.register(form.dataset.worker);
  const subscription = await registration.pushManager.getSubscription();
  const row = subscription && document.querySelector(`[data-digest="${await digest(subscription.endpoint)}"]`);
  if (!row) return "ready";
  row.querySelector("[data-here]").hidden = false;
  return "subscribed";
}

async function subscribe() {
  // First of all: Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) === "denied") return show("denied");
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that the site does not know is dead, somebody else's, or made for an older key.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: form.dataset.key });
  const { endpoint, keys } = subscription.toJSON();
  form.elements.url.value = endpoint;
  form.elements.p256dh.value = keys.p256dh;
  form.elements.auth.value = keys.auth;
  form.submit();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  subscribe().catch(() => show("failed"));
});
currentState().then(show, () => show("unsupported"));
