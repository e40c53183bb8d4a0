// ESLint's rules for the extension and its tests. They are those of map-view's page; tsc finds undefined names.
"use strict";

module.exports = [
  require("@eslint/js").configs.recommended,
  {
    languageOptions: {sourceType: "commonjs"},
    rules: {
      "no-undef": "off",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-shadow": "error",
      "no-var": "error",
      "eqeqeq": "error",
      "max-len": ["error", 120],
      "quotes": ["error", "double", {avoidEscape: true, allowTemplateLiterals: true}],
      "semi": "error",
    },
  },
];
