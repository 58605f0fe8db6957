// ESLint's rules, for `.ci/lint-js`. The page's files from release 1.0.0 get no lint pass.

import js from "@eslint/js";
import globals from "globals";

const OLDER = `api badges dom facts finder fronts key keyboard land layout log main map odds overlay plates progress
  report selection sources tabs target threats viewport widgets`;

export default [
  { ignores: [".venv/", "build/", "dist/", ...OLDER.split(/\s+/).map((name) => `service/page/${name}.js`)] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-shadow": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["service/page/**"], languageOptions: { globals: globals.browser } },
  { ignores: ["service/page/**"], languageOptions: { globals: globals.node } },
];
