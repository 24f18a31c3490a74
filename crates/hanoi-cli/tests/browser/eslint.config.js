import js from "@eslint/js";
import globals from "globals";

// ESLint runs in the crate's folder, so that it sees both the page and these tests.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
