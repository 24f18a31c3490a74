import js from "@eslint/js";
import globals from "globals";

// ESLint runs in the crates' folder, so that it sees the page, these tests and the grader's driver.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { languageOptions: { globals: globals.browser } },
  { files: ["*/tests/**", "**/*.cjs"], languageOptions: { globals: globals.node } },
];
