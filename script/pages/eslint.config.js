import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", 110],
      "no-undef": "off", // TypeScript knows the browser's names
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    // A view only describes: it has no browser, no memory and no module that has either.
    files: ["**/views/*.js"],
    rules: {
      "no-undef": "error",
      "no-restricted-globals": ["error", "Date", "globalThis"],
      "no-restricted-imports": ["error", { patterns: [{ regex: "^\\.\\./(?!(dom|words)\\.js$)" }] }],
      "no-restricted-syntax": ["error", "AssignmentExpression", "UpdateExpression"],
    },
  },
];
