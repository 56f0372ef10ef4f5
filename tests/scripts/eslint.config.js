// `make lint` runs ESLint from the top of the repository, so the paths here start there.

import js from "@eslint/js";
import globals from "globals";

import { floorRules } from "./floor.js";

export default [
  js.configs.recommended,
  {
    files: ["static/**"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, htmx: "readonly" } },
    rules: floorRules,
  },
  { files: ["templates/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/scripts/**"], languageOptions: { globals: globals.node } },
];
