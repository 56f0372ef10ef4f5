// Finds what does not fit in a page as it is laid out. fitting.py runs this in the browser.

(onlyWidth) => {
  const SLACK = 2;
  const screenWidth = document.documentElement.clientWidth;
  const found = new Set();
  const name = (element) => [element.localName, ...element.classList].join(".");
  const quote = (element) => `${name(element)} “${element.textContent.trim().slice(0, 30)}”`;
  const isPainted = (style) => style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.borderRightWidth !== "0px";
  const sticksOut = (inner, outer) => inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;
  const hangsOut = (inner, outer) => inner.top < outer.top - SLACK || inner.bottom > outer.bottom + SLACK;

  /** The site hides words from sight by a clip, and Django's admin by an indent or far above the page. */
  function isOnlySpoken(element) {
    const { clipPath, textIndent, top } = getComputedStyle(element);
    const isHidden = clipPath === "inset(50%)" || parseInt(textIndent) < -900 || parseInt(top) < -900;
    return isHidden || (element !== document.body && isOnlySpoken(element.parentElement));
  }

  /** Any text fits a column if its words may break, so a short word that breaks is a misfit. */
  function noteBrokenWords(node) {
    const range = document.createRange();
    for (const { 0: word, index } of node.data.matchAll(/(?<=^|\s)\p{L}{2,10}(?=[.,:]?(\s|$))/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + SLACK)) found.add(`“${word}” is broken in ${name(node.parentElement)}`);
    }
  }

  /** Each line of text. Only its middle counts, since a font's box is taller than its letters. */
  function* lines() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (walker.nextNode()) {
      const { parentElement: element, data } = walker.currentNode;
      if (!data.trim() || element.closest("svg, textarea, .visually-hidden")) continue;
      if (!element.checkVisibility({ visibilityProperty: true }) || isOnlySpoken(element)) continue;
      range.selectNode(walker.currentNode);
      if (range.getClientRects().length > 1) noteBrokenWords(walker.currentNode);
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        if (width > 1) yield { element, left, right, top: top + height / 4, bottom: bottom - height / 4 };
      }
    }
  }

  /** Notes a line that leaves a box around it, and gives the layer in which it could meet others. */
  function layerOf(line) {
    for (let box = line.element; box !== document.body; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.display === "inline" || style.display === "contents") continue;
      if (/auto|scroll/.test(style.overflow) || style.textOverflow === "ellipsis") return box;
      const edges = box.getBoundingClientRect();
      if (sticksOut(line, edges) || hangsOut(line, edges)) {
        if (style.overflow !== "visible") found.add(`${quote(line.element)} is clipped by ${name(box)}`);
        else if (isPainted(style)) found.add(`${quote(line.element)} spills out of ${name(box)}`);
      }
      if (/fixed|sticky/.test(style.position)) return box;
    }
    if (sticksOut(line, { left: 0, right: screenWidth })) found.add(`${quote(line.element)} is off the screen`);
    return document.body;
  }

  if (document.documentElement.scrollWidth > screenWidth) {
    const isWide = (element) => element.getBoundingClientRect().right > screenWidth + 0.5;
    const causes = [...document.body.querySelectorAll("*")].filter((one) => isWide(one) && !isWide(one.parentElement));
    found.add(`scrolls sideways: ${[...new Set(causes.map(name))].slice(0, 4).join(", ")}`);
  }
  if (onlyWidth) return [...found];

  const all = [...lines()].map((line) => ({ ...line, layer: layerOf(line) })).sort((a, b) => a.top - b.top);
  all.forEach((line, index) => {
    for (let next = index + 1; all[next]?.top < line.bottom; next++) {
      const other = all[next];
      // Text that ends in an ellipsis has one box for all of it, and one for the part that shows.
      if (other.element === line.element && other.top === line.top && other.left === line.left) continue;
      const shared = Math.min(line.right, other.right) - Math.max(line.left, other.left);
      if (other.layer === line.layer && shared > SLACK) found.add(`${quote(line.element)} overlaps ${quote(other.element)}`);
    }
  });
  return [...found];
};
