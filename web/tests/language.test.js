// The page's words: that nothing lacks a translation, and how sentences are made.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { load } from "./support/words.js";

const root = fileURLToPath(new URL("../..", import.meta.url));

const { en } = await load("en.ts");
const { chooseLanguage, languageNames, Words } = await load("language.ts");
const { clauses } = await load("errors/explain.ts");
const { generalClauses } = await load("errors/clause.ts");

const forms = (phrase) =>
  typeof phrase === "string"
    ? [phrase]
    : [phrase.one ?? phrase.tigers, phrase.other ?? phrase.goats];
const chooserOf = (phrase) => [phrase.by ?? phrase.bySide ?? []].flat();
const factsIn = (text) => [...new Set(text.match(/(?<=\{)\w+(?=[:}])/g))].sort();
const lacking = (wanted, present) => wanted.filter((each) => !present.includes(each));

/** What is typed or shown just so in any language: names, keys, tags and notation. */
const keptInLatin =
  /\{\w+\}|\b(Chrome|Firefox|Safari|JavaScript|WebAssembly|HTTPS|UTF|Enter|FEN|Game|Position|SetUp|Tigers|Variant)\b/g;

function assertInDevanagari(text, name) {
  assert.match(text, /\p{Script=Devanagari}/u, name);
  assert.doesNotMatch(text.replace(keptInLatin, ""), /[a-z]{2}/i, name);
}

function filesIn(folder) {
  return readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name));
}

/** The English of each error that the page can meet, by its code, as the sources have it. */
function errorsInSources() {
  const cpp = ["bindings/web", "db/pack", "db/probe", "engine", "io"].flatMap(filesIn);
  // The page has no disk, speaks no UGI, and words the stand-in's notice itself.
  const unreached =
    /^io\/(errors|file_kind|files|folders|output_file)\.|\/(ugi|player_kind|opponent)\./;
  const read = (files, pattern) =>
    files.flatMap((file) => [...readFileSync(join(root, file), "utf8").matchAll(pattern)]);
  const found = [
    ...read(
      cpp.filter((file) => /\.[ch]pp$/.test(file) && !unreached.test(file)),
      /\{\s*"([a-z0-9-]+)",\s*(R"\(.*\)"|(?:"(?:[^"\\]|\\.)*"\s*)+)\}/g,
    ),
    ...read(
      filesIn("web/src/engine").filter((file) => file.endsWith(".ts")),
      /code: "([a-z0-9-]+)",[^;]*?english: (".*")/g,
    ),
  ];
  // A pair of single words is a list, and no error.
  const errors = found.filter(([, , english]) => /[ {]/.test(english));
  return new Map(errors.map(([, code, english]) => [code, english]));
}

const errors = errorsInSources();
const generalCodes = Object.values(generalClauses).flat();

test("every refusal of a move is found in the sources", () => {
  const refusals = readFileSync(join(root, "engine/rules/refusals.hpp"), "utf8");
  const codes = refusals
    .split(/ErrorCode \w+\{\s*"/)
    .slice(1)
    .map((rest) => rest.split('"')[0]);
  assert.ok(codes.includes("goat-jumps"));
  assert.deepEqual(lacking(codes, [...errors.keys()]), []);
});

for (const language of Object.keys(languageNames).filter((code) => code !== "en")) {
  const phrases = (await load(`${language}.ts`))[language];

  test(`${language} has every phrase, in Devanagari, with the facts of the English`, () => {
    assert.deepEqual(Object.keys(phrases).sort(), Object.keys(en).sort());
    for (const [key, phrase] of Object.entries(phrases)) {
      const facts = factsIn(forms(en[key]).join());
      assert.deepEqual(lacking(chooserOf(phrase), facts), [], key);
      for (const text of forms(phrase)) {
        assert.deepEqual(factsIn(text), facts, key);
        assertInDevanagari(text, key);
      }
    }
  });

  test(`${language} has a clause for every error, and for nothing else`, () => {
    const wanted = [...lacking([...errors.keys()], generalCodes), ...Object.keys(generalClauses)];
    assert.deepEqual(Object.keys(clauses[language]).sort(), wanted.sort());
  });

  test(`an error in ${language} is in Devanagari, and names only facts that it has`, () => {
    for (const [code, clause] of Object.entries(clauses[language])) {
      const named = [...factsIn(forms(clause).join()), ...chooserOf(clause)];
      assert.deepEqual(lacking(named, factsIn(errors.get(code) ?? "")), [], code);
      forms(clause).forEach((text) => assertInDevanagari(text, code));
    }
  });

  test(`the legend in ${language} names both badges, which differ`, () => {
    const badges = [phrases["badge.tigers"], phrases["badge.goats"]];
    assert.notEqual(...badges);
    assert.deepEqual(lacking(badges, phrases["explore.legend"].split(/[“”]/)), []);
  });
}

test("every English phrase is used, by its key or by a template that can make its key", () => {
  const page = readFileSync(join(root, "web/index.html"), "utf8");
  const source = filesIn("web/src")
    .filter((file) => file.endsWith(".ts") && !/language\/(en|hi|ne)\.ts$/.test(file))
    .map((file) => readFileSync(join(root, file), "utf8"))
    .join();
  const templates = [...source.matchAll(/`([a-z]+\.[^`\s]+)`/g)].map(
    ([, template]) => new RegExp(`^${template.replace(/\$\{.*?\}/g, "[a-z0-9-]+")}$`),
  );
  const isUsed = (key) =>
    source.includes(`"${key}"`) ||
    page.includes(`{{${key}}}`) ||
    templates.some((each) => each.test(key));
  assert.deepEqual(
    Object.keys(en).filter((key) => !isUsed(key)),
    [],
  );
});

test("no general clause stands for an error that is gone", () => {
  assert.deepEqual(lacking(generalCodes, [...errors.keys()]), []);
});

test("the built-in games are just those that have titles", () => {
  assert.deepEqual(
    Object.keys(en)
      .filter((key) => key.startsWith("game."))
      .sort(),
    filesIn("games")
      .map((file) => `game.${basename(file, ".json")}`)
      .sort(),
  );
});

test("a game from elsewhere keeps its own title, whatever its name", () => {
  const game = { name: "bagh-chal", title: "Mine" };
  assert.equal(new Words("ne").title({ ...game, builtIn: true }), "बाघचाल");
  assert.equal(new Words("ne").title({ ...game, builtIn: false }), "Mine");
});

test("the language is the first of the browser's that the page speaks, or else English", () => {
  assert.equal(chooseLanguage(["ta-IN", "hi-IN", "en"]), "hi");
  assert.equal(chooseLanguage(["NE-np", "hi"]), "ne");
  assert.equal(chooseLanguage(["en-IN", "hi"]), "en");
  assert.equal(chooseLanguage(["new", "hil", "constructor"]), "en");
  assert.equal(chooseLanguage([]), "en");
});

const failure = (code, facts = {}, english = "some English") => ({ code, facts, english });
const explain = (language, ...parts) => new Words(language).failure(failure(...parts));

test("an error in English is the engine's own, as a sentence", () => {
  assert.equal(explain("en", "goat-jumps", {}, "goats never jump"), "Goats never jump.");
  assert.equal(explain("en", "misspelt-game", {}, "did you mean it?"), "Did you mean it?");
});

test("an error that is not known is told in English", () => {
  assert.equal(explain("hi", "brand-new"), "Some English.");
  const cause = failure("brand-new");
  assert.equal(explain("hi", "in-record", { record: 2, cause }), "रिकॉर्ड 2: some English।");
});

test("an error's cause is translated with it", () => {
  const facts = { number: "3.", move: "C3", cause: failure("taken-by-goat", { point: "C3" }) };
  assert.equal(explain("hi", "at-written-move", facts), "चाल 3. C3: C3 पर पहले से बकरी है।");
  assert.equal(explain("ne", "at-written-move", facts), "चाल 3. C3: C3 मा पहिल्यै बाख्रा छ।");
});

test("a fault in a board's description gets the general clause", () => {
  const cause = failure("not-json", { reason: "syntax error" });
  assert.equal(
    explain("hi", "in-tag", { tag: "Board", cause }),
    "Board टैग: बोर्ड और नियमों का ब्योरा ठीक से नहीं लिखा है।",
  );
});

test("a count or a side picks the form that agrees with it", () => {
  assert.match(explain("hi", "move-after-last-kill", { killed: 1 }), / 1 बकरी /);
  assert.match(explain("hi", "move-after-last-kill", { killed: 5 }), / 5 बकरियाँ /);
  assert.match(explain("hi", "over-by-resignation", { loser: "tigers" }), /बाघों ने हार/);
  assert.match(explain("hi", "over-by-resignation", { loser: "goats" }), /बकरियों ने हार/);
});

test("a user's text is not searched for facts", () => {
  const cause = failure("not-a-move", { text: "{number} $& <b>" });
  assert.equal(
    explain("hi", "at-move-number", { number: "1.", cause }),
    "चाल 1.: “{number} $& <b>” कोई चाल नहीं है।",
  );
});

test("a user's text is cut short, and shown without its control characters", () => {
  const quoted = (text) => explain("ne", "not-a-move", { text }).split(/[“”]/)[1];
  assert.equal(quoted("🐐".repeat(80)), "🐐".repeat(80));
  assert.equal(quoted("🐐".repeat(81)), `${"🐐".repeat(80)}…`);
  assert.equal(quoted("a\u202eb\nc"), "a\ufffdb\ufffdc");
});

test("a size is given in the unit that suits it, and is never rounded to nothing", () => {
  const sizes = [400, 5_240, 87_400, 999_900, 4_000_000, 254_700_000];
  const said = sizes.map((bytes) => new Words("en").size(bytes));
  assert.deepEqual(said, ["0.4 kB", "5.2 kB", "87 kB", "1 MB", "4 MB", "255 MB"]);
});
