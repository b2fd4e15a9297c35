import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["page/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      // Players' text never becomes markup.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["page/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["page/workers/**"], languageOptions: { globals: globals.serviceworker } },
  {
    files: ["tests/**", "bench.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser, mode4: "readonly" } },
  },
];
