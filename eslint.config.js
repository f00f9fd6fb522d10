import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  { ignores: ["**/target/"] },
  js.configs.recommended,
  {
    rules: {
      // The type checker knows the names of the browser and of Node.
      "no-undef": "off",
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "What people write stays text." })),
      ],
    },
  },
];
