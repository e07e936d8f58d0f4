// The oldest browsers that the manual names cannot be installed, so MDN's tables speak for them.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { oldestBrowsers } from "../.tools/oldest-browsers.js";
import { usedFeatures } from "./support/features.js";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { chrome, firefox, safari } = oldestBrowsers;
const oldest = { chrome_android: chrome, firefox_android: firefox, safari_ios: safari };

/** Those that src/polyfills.ts supplies, and those that the page works as well without. */
const notNeeded = [
  "api.AbortSignal.throwIfAborted",
  "api.HTMLElement.inert",
  "css.properties.-webkit-tap-highlight-color",
  "css.properties.resize",
];

function browsersWithout(feature) {
  const support = feature.split(".").reduce((table, key) => table?.[key], tables)
    ?.__compat?.support;
  const has = (browser) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: added, flags }) =>
          !flags && parseFloat(`${added}`.replace("≤", "")) <= oldest[browser],
      );
  return support ? Object.keys(oldest).filter((browser) => !has(browser)) : [];
}

test("the scripts and the styles need nothing that the oldest browsers lack", () => {
  const lacking = usedFeatures().filter((feature) => browsersWithout(feature).length > 0);
  assert.deepEqual(lacking.sort(), notNeeded);
});
