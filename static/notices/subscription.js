// Tells the site which push subscription this browser holds, if any.

export function fieldsOf(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return { url: endpoint, p256dh: keys.p256dh, auth: keys.auth };
}

function base64url(buffer) {
  const text = btoa(String.fromCharCode(...new Uint8Array(buffer)));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function report(url, subscription) {
  const body = new URLSearchParams(subscription ? fieldsOf(subscription) : {});
  const key = subscription?.options?.applicationServerKey;
  if (key) body.set("site_key", base64url(key));
  const headers = JSON.parse(document.body.getAttribute("hx-headers"));
  const response = await fetch(url, { method: "PUT", headers, body });
  return response.json();
}
