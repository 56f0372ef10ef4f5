// The same icons as games/drawing/symbols.py draws.

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A piece's name is its kind, which for an explorer is its colour, and then its number. */
export const kindOf = (piece) => piece.replace(/\d+$/, "");

export function icon(symbol, letter = "") {
  const figure = svg("g", { "data-piece": symbol }, svg("use", { href: `#${symbol}` }), svg("text", { y: 35 }, letter));
  return svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": true }, figure);
}
