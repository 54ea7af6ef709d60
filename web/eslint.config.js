// Paths are from the root of the repository, where the scripts run it.
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const tests = { from: "package", package: "node:test", name: ["test", "before", "after"] };

export default defineConfig(
  { extends: [js.configs.recommended], rules: { eqeqeq: "error", "prefer-const": "error" } },
  // The scripts of a page are joined into one, so they share a scope.
  {
    files: ["crates/report/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  {
    files: ["crates/source/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.node },
  },
  { files: ["web/**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "@typescript-eslint/no-floating-promises": ["error", { allowForKnownSafeCalls: [tests] }],
    },
  },
);
