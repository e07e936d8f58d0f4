// The catalogues themselves are checked in tests/language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { IntlMessageFormat } from "intl-messageformat";

import { catalogueOf, languageCodes, load, wordsIn } from "./support/words.js";

const { chooseLanguage } = await load("language.ts");

test("the page's library reads every message of every language", () => {
  assert.ok(languageCodes.length >= 8);
  for (const code of languageCodes) {
    const messages = Object.entries(catalogueOf(code));
    assert.ok(messages.length > 500);
    for (const [key, pattern] of messages.filter(([name]) => !name.startsWith("@"))) {
      assert.doesNotThrow(() => new IntlMessageFormat(pattern, code, {}, { ignoreTag: true }), key);
    }
  }
});

test("the language is the first of the browser's that the page speaks, or else English", () => {
  assert.equal(chooseLanguage(["xx-IN", "hi-IN", "en"]), "hi");
  assert.equal(chooseLanguage(["NE-np", "hi"]), "ne");
  assert.equal(chooseLanguage(["en-IN", "hi"]), "en");
  assert.equal(chooseLanguage(["new", "hil", "constructor"]), "en");
  assert.equal(chooseLanguage([]), "en");
});

const error = (code, facts = {}) => ({ key: `error.${code}`, facts, english: "some English" });
const sentence = (language, Clause) => wordsIn(language).say("join.sentence", { Clause });

test("an error is told in its own English in English, and where it has no translation", () => {
  assert.equal(sentence("en", error("goat-jumps")), "Some English.");
  const inRecord = error("in-record", { record: 2, cause: error("brand-new") });
  assert.equal(sentence("hi", inRecord), "रिकॉर्ड 2: some English।");
});

test("a count or a side picks the form that agrees with it, and digits stay Latin", () => {
  const win = (code, side, plies) => wordsIn(code).say("value.win-in", { side, plies });
  assert.equal(win("hi", "tigers", 1), "1 चाल में बाघों की जीत");
  assert.equal(win("hi", "goats", 12), "12 चालों में बकरियों की जीत");
  assert.equal(win("ne", "goats", 12), "12 चालमा बाख्राको जित");
});

test("a user's text is not searched for facts", () => {
  const cause = error("not-a-move", { text: "{number} $& <b>" });
  assert.equal(
    sentence("hi", error("at-move-number", { number: "1.", cause })),
    "चाल 1.: “{number} $& <b>” कोई चाल नहीं है।",
  );
});

test("a size is given in the unit that suits it, and is never rounded to nothing", () => {
  const sizes = [400, 5_240, 87_400, 999_900, 4_000_000, 254_700_000];
  const said = sizes.map((bytes) => wordsIn("en").size(bytes));
  assert.deepEqual(said, ["0.4 kB", "5.2 kB", "87 kB", "1 MB", "4 MB", "255 MB"]);
});
