// Refuses syntax and APIs that one of the oldest browsers lacks. Biome checks everything else.

import { createRequire } from "node:module";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import { browserslist, OLDEST } from "./browsers.js";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const isEverywhere = ({ __compat: { support } }) =>
  Object.entries(OLDEST).every(([browser, oldest]) =>
    [support[browser]].flat().some(({ version_added: added, flags, prefix }) => {
      return added && !flags && !prefix && parseFloat(added.replace("≤", "")) <= parseFloat(oldest);
    }),
  );

const membersOf = (owner) =>
  Object.entries(owner)
    .filter(([name, feature]) => feature.__compat && /^[a-z][a-zA-Z0-9]*(_static)?$/.test(name))
    .map(([name, feature]) => ({ name, feature }));

// The plugins cannot tell what a variable holds, so they miss `menu.showPopover()`. These members
// are refused by name, unless something that every browser has goes by the same name.
const OWNERS = { ...javascript.builtins, ...api };
const WATCHED =
  /^(Array|String|Set|Map|Promise|Node|Element|Document|HTML(Dialog|Form|Input)?Element|(Mouse|Pointer|Keyboard)?Event|Response|Blob|URL(SearchParams)?)$/;
const usable = new Set(
  Object.values(OWNERS)
    .flatMap(membersOf)
    .filter(({ feature }) => isEverywhere(feature))
    .map(({ name }) => name),
);

const message = "It is too new for the oldest browsers; see docs/browsers.md.";
const tooNew = Object.entries(OWNERS).flatMap(([object, owner]) =>
  membersOf(owner)
    .filter(({ feature }) => !isEverywhere(feature))
    .flatMap(({ name }) => {
      const property = name.replace("_static", "");
      const byName = WATCHED.test(object) && name === property && !usable.has(name);
      if (byName) return [{ property, message }];
      return [{ object: object === "Navigator" ? "navigator" : object, property, message }];
    }),
);

export default [
  {
    languageOptions: { ecmaVersion: 2022, sourceType: "module" },
    plugins: { compat, "es-x": es },
    settings: { browsers: browserslist, lintAllEsApis: true },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      "compat/compat": "error",
      // The two parts of ES2022 and before that Safari got only in 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // And what a regular expression made from a string could bring in.
      "es-x/no-regexp-v-flag": "error",
      "no-restricted-properties": [
        "error",
        ...new Map(tooNew.map((each) => [`${each.object}.${each.property}`, each])).values(),
      ],
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[object.callee.property.name=/^(keys|values|entries|matchAll)$/][object.callee.object.name!='Object'][property.name!='next']",
          message: "Iterators have no helpers in the oldest browsers. Spread into an array first.",
        },
      ],
    },
  },
];
