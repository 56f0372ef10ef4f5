// The oldest browsers that the board runs in, and what MDN's data says that they lack.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** README.md gives these versions, and static/board/floor.js turns older ones away. */
export const FLOOR = { safari: 15.4, firefox: 121, chrome: 108 };

/** The version from which a browser has had a feature, even in part, without a prefix or a flag. */
export function firstVersion(feature, browser) {
  const plain = [feature.__compat.support[browser] ?? []].flat().filter((one) => !(one.prefix || one.alternative_name || one.flags));
  return Math.min(...plain.map((one) => parseFloat(String(one.version_added).replace("≤", "")) || Infinity));
}

export const isTooNew = (feature) =>
  Boolean(feature?.__compat) && Object.entries(FLOOR).some(([browser, oldest]) => firstVersion(feature, browser) > oldest);

// A linter cannot tell whose method is called, so it goes by the name, among the things that pages use.
const OWNERS = /^(Array|String|Object|Promise|Map|Set|RegExp|Math|Number|Node|Element|Document|Navigator|Crypto|Animation|Abort\w+|URL\w*|Response|(Mouse|Pointer|Submit|Keyboard)?Event|HTML(Form|Input|Select|Dialog)?Element)$/;
// Each is used only where it exists, or does no harm where it does not.
const GUARDED = ["inert", "popover", "showPopover", "setAppBadge"];

const everything = Object.entries({ ...data.api, ...data.javascript.builtins });
const members = everything
  .filter(([owner]) => OWNERS.test(owner))
  .flatMap(([owner, parts]) => Object.entries(parts).map(([name, feature]) => ({ owner, name, feature })))
  .filter(({ name }) => name !== "__compat");
const oldNames = new Set(members.filter(({ feature }) => !isTooNew(feature)).map(({ name }) => name));
const message = "The oldest browsers in tests/scripts/floor.js lack it.";

/** What no Safari has yet is left out: such names are more often the project's own. */
const isInSafari = (feature) => firstVersion(feature, "safari") < Infinity;

function restriction({ owner, name }) {
  const isStatic = name.endsWith("_static") || ["Object", "Promise", "Math", "Number"].includes(owner) || name in (globalThis[owner] ?? {});
  if (isStatic) return [{ object: owner, property: name.replace("_static", ""), message }];
  return oldNames.has(name) || GUARDED.includes(name) ? [] : [{ property: name, message }];
}

export const floorRules = {
  "no-restricted-properties": ["error", ...new Map(
    members.filter(({ feature }) => isTooNew(feature) && isInSafari(feature)).flatMap(restriction).map((one) => [JSON.stringify(one), one]),
  ).values()],
  "no-restricted-globals": ["error", ...everything.filter(([, feature]) => isTooNew(feature)).map(([name]) => ({ name, message }))],
  // Either is a syntax error before Safari 16.4, which stops the whole module.
  "no-restricted-syntax": ["error", { selector: "StaticBlock", message }, { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message }],
};
