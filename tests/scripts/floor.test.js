import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { parse, walk } from "css-tree";
import { Linter } from "eslint";

import { FLOOR, data, firstVersion, floorRules, isTooNew } from "./floor.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

// A page reads and works as well without these, or has a fallback beside them.
const DISPENSABLE = [
  "accent-color", "color-mix()", "content: /", "hyphenate-limit-chars", "hyphens", "mask", "overflow-anchor",
  "scrollbar-width", "text-size-adjust", "text-wrap", "user-select", "overscroll-behavior", "@media scripting",
  "align-content: start", "flex: max-content", "flex: min-content", "overflow: clip", ":popover-open",
];

function featuresOf(node, declaration) {
  const { properties, selectors, types, "at-rules": atRules } = data.css;
  const { name } = node;
  switch (node.type) {
    case "Declaration": return [node.property, properties[node.property]];
    case "Identifier": return [`${declaration?.property}: ${name}`, properties[declaration?.property]?.[name]];
    case "Operator": return ["content: /", declaration?.property === "content" && properties.content.alt_text];
    case "Function": return [`${name}()`, types[name] ?? types.color[name]];
    case "Dimension": return [node.unit, node.unit.startsWith("cq") ? types.length.container_query_length_units : types.length[node.unit]];
    case "PseudoClassSelector": case "PseudoElementSelector": return [`:${name}`, selectors[name]];
    case "NestingSelector": return ["&", selectors.nesting];
    case "Atrule": return [`@${name}`, atRules[name]];
    case "Feature": return [`@media ${name}`, atRules.media[name]];
    case "FeatureRange": return ["@media range", atRules.media.range_syntax];
    default: return [];
  }
}

function tooNewIn(sheet) {
  const found = new Set();
  walk(parse(sheet, { parseCustomProperty: true }), function (node) {
    const [name, feature] = featuresOf(node, this.declaration);
    const isExcused = [name, this.declaration?.property].some((one) => DISPENSABLE.includes(one)) || /^:?-/.test(name);
    if (!isExcused && isTooNew(feature)) found.add(name);
  });
  return [...found];
}

test("the style sheets need nothing that the oldest browsers lack", () => {
  const sheets = readdirSync(new URL("../../static", import.meta.url), { recursive: true }).filter((name) => name.endsWith(".css"));
  assert.ok(sheets.length);
  assert.deepEqual(sheets.flatMap((name) => tooNewIn(read(`static/${name}`)).map((feature) => `${name}: ${feature}`)), []);
});

test("newer styles are noticed", () => {
  assert.deepEqual(tooNewIn("@container (min-width: 1px) { a { & b { color: red } } }"), ["@container", "&"]);
  assert.deepEqual(tooNewIn("a:user-invalid { width: 1cqw; grid-template-rows: subgrid }"), [":user-invalid", "cqw", "grid-template-rows: subgrid"]);
});

test("newer scripts are noticed", () => {
  const faults = (code) => new Linter().verify(code, { rules: floorRules }).length;
  for (const code of ["a.toSorted()", "a.requestSubmit()", "Object.groupBy(a)", "AbortSignal.timeout(1)", "/(?<=a)b/", "new CompressionStream()"]) {
    assert.equal(faults(code), 1, code);
  }
  assert.equal(faults("a.at(-1); a.findLast(b); a.timeout"), 0);
});

test("the board turns away exactly the browsers below the floor, and the README names it", () => {
  const asked = [data.css.selectors.has, data.css.types.length.viewport_percentage_units_dynamic];
  assert.ok(read("static/board/floor.js").includes("selector(:has(a)) and (height: 1dvh)"));
  for (const [browser, oldest] of Object.entries(FLOOR)) {
    assert.equal(Math.max(...asked.map((feature) => firstVersion(feature, browser))), oldest);
    assert.match(read("README.md"), new RegExp(`${browser} ${oldest}`, "i"));
  }
});
