import js from "@eslint/js";
import typescript from "typescript-eslint";

export default typescript.config(js.configs.recommended, typescript.configs.recommended, {
  // The type checker finds undefined names.
  rules: { "no-undef": "off" },
});
