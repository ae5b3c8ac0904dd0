// Refuses CSS that one of the oldest browsers lacks, unless it stands inside @supports.

import { browserslist } from "./browsers.js";

/** A browser that lacks one of these shows the page just as usably. */
const HARMLESS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.content-visibility",
  "properties.forced-color-adjust",
  "properties.resize",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
];

const tooNew = (advice) => ({ message: `Too new for the oldest browsers. ${advice}` });

export default {
  plugins: ["stylelint-browser-compat"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { browserslist, allow: { features: HARMLESS, partialImplementation: true } },
    ],
    // The plugin does not see what follows.
    "max-nesting-depth": [0, tooNew("Do not nest.")],
    "function-disallowed-list": [
      [
        "light-dark",
        "color-mix",
        "round",
        "mod",
        "rem",
        "abs",
        "sign",
        "pow",
        "sqrt",
        "linear",
        "if",
      ],
      { message: (name) => tooNew(`Do without ${name}().`).message },
    ],
    "declaration-property-value-disallowed-list": [
      { "/.*/": [/\bsubgrid\b/, /\(\s*from\s/], content: [/\/\s*["'][^"']*["']$/] },
      { message: (name, value) => tooNew(`Do without ${name}: ${value}.`).message },
    ],
  },
};
