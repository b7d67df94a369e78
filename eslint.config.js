import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "output"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["assets/player/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and pass functions into the page.
  { files: ["tests/browser/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
