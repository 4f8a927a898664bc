import js from "@eslint/js";
import globals from "globals";

export default [
  {
    ignores: [
      ".venv/",
      "tgbot/miniapp/static/vendor/",
      "tgbot/playground/static/*.js",
      "!tgbot/playground/static/{attach,miniapp}.js",
    ],
  },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text stays text.",
        })),
      ],
    },
  },
  {
    files: ["tgbot/miniapp/static/start.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
  },
];
