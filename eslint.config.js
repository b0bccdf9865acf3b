import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import ts from "typescript-eslint";

export default defineConfig(
  globalIgnores(["dist", "target", "test-results"]),
  js.configs.recommended,
  ts.configs.recommended,
  // tsc checks names, and knows which globals each file has.
  { rules: { "no-undef": "off" } },
  {
    files: ["**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      // An assertion that is not awaited checks nothing.
      "@typescript-eslint/no-floating-promises": "error",
      // Playwright reads a fixture's needs from its first parameter, even when there are none.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
);
