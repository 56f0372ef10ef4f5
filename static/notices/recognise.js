// Brings push back after a sign-in, and stops it for anyone who is no longer signed in here.

import { report } from "./subscription.js";

const { dataset } = document.getElementById("recognise");

async function recognise() {
  const registration = await navigator.serviceWorker?.getRegistration();
  const subscription = await registration?.pushManager?.getSubscription();
  if (subscription || "always" in dataset) await report(dataset.url, subscription);
}

// If it fails, the next page tries again.
recognise().catch(() => {});
