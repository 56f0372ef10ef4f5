// The page's translated words, from games/wording/controls.py.
export const words = JSON.parse(document.getElementById("words").textContent);

export function fill(text, details) {
  return text.replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

export function nameOf(piece) {
  const [, kind, number] = piece.match(/^(\D+)(\d*)$/);
  return `${words.names[kind]} ${number}`.trim();
}
