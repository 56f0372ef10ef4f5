// The same icons as games/drawing/symbols.py draws.

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function figure(piece) {
  const [, symbol, number] = piece.match(/^(\D+)(\d*)$/);
  const numeral = svg("text", { y: 35, class: number.length > 1 ? "long" : "" }, number);
  return svg("g", { "data-piece": piece }, svg("use", { href: `#${symbol}` }), numeral);
}

export function icon(piece) {
  return svg("svg", { class: "icon", viewBox: "-50 -50 100 100", "aria-hidden": true }, figure(piece));
}
