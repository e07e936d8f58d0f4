// Pictures of each screen of a site that has the 25-point pack, in each language, on a phone and on a desktop.
//
//     npm run screenshots -- SITE FOLDER [LANGUAGE...]
//
// FOLDER/phone.png, which the README shows, has one screen in each language.
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { launchOptions, phoneOptions } from "./support/browser.js";
import { startHost } from "./support/host.js";
import { play, start } from "./support/person.js";
import { languageCodes } from "./support/words.js";

const [site, folder, ...chosen] = process.argv.slice(2);
const languages = chosen.length > 0 ? chosen : languageCodes;
const sizes = {
  desktop: { width: 1280, height: 800 },
  phone: phoneOptions.viewport,
  narrow: { width: 320, height: 568 },
};

/** Shoots whatever is on the screen in each language and size. */
async function shoot(page, name, prepare) {
  for (const language of languages) {
    await page.evaluate((code) => {
      localStorage.setItem(
        "bagh.settings",
        JSON.stringify({ language: code, game: "bagh-bakri", revision: Date.now() + 1000 }),
      );
    }, language);
    await page.reload();
    await prepare();
    for (const [device, size] of Object.entries(sizes)) {
      await page.setViewportSize(size);
      await page.screenshot({ path: join(folder, `${language}-${device}-${name}.png`) });
    }
  }
}

async function tour(page, url) {
  const tap = (selector) => page.locator(selector).first().tap();
  const see = (selector) => page.locator(selector).first().waitFor({ timeout: 300_000 });
  const after = (tapped, seen) => () => tap(tapped).then(() => see(seen));

  await page.goto(url);
  await shoot(page, "home", () => see(".home"));
  await shoot(page, "rules", after("button:has(.icon-question)", ".lesson .slab"));
  await shoot(page, "unlock", after(".unlock", "dialog"));
  await page.keyboard.press("Escape");

  await start(page, "both");
  await play(page, "B1 C1 D1 A2 A1B2 A1 E5D4 A3 B2C3 E2 A5B4 C4");
  await shoot(page, "play", after('[data-point="C3"]', ".target"));
  await shoot(page, "menu", after("button:has(.icon-more)", "dialog"));
  await page.keyboard.press("Escape");
  await play(page, "C3C5 D5 C5E5 D5 E5C5 D5 C5E5 D5 E5C5");
  await shoot(page, "end", () => see(".answers .primary"));
  await tap(".answers .primary");
  await see(".graph");
  await shoot(page, "review", () => see(".graph"));

  await page.goto(`${url}#/link?game=bagh-bakri&moves=B1+B2+C3`);
  await shoot(page, "explorer", () => see(".badges .badge"));
  const learning = {
    learn: ".entry",
    course: ".entry",
    "lesson?id=forks": ".exercise",
    puzzles: ".learn",
    daily: ".exercise",
    "practice?game=bagh-chal": ".exercise",
    book: ".move-list",
  };
  for (const [route, seen] of Object.entries(learning)) {
    await page.goto(`${url}#/${route}`);
    await shoot(page, route.replace(/\?.*/, ""), () => see(seen));
  }
  await page.goto(url);
  await start(page, "goat");
  await play(page, "C3");
  await page.goto(`${url}#/score`);
  await shoot(page, "score", () => see(".tally"));
  await page.goto(`${url}#/games`);
  await shoot(page, "games", () => see(".games"));
  await page.goto(`${url}#/link?game=bagh-chal&moves=C3+A1A3`);
  await shoot(page, "bad-link", () => see(".message h1"));
}

async function shootReadme(browser) {
  const names = ["en-phone-play", "hi-phone-review", "ta-phone-lesson"];
  const files = await Promise.all(names.map((name) => readFile(join(folder, `${name}.png`))));
  const pictures = files.map(
    (file) => `<img width=360 style="border-radius:16px"
      src="data:image/png;base64,${file.toString("base64")}">`,
  );
  const page = await browser.newPage({ viewport: { width: 1120, height: 640 } });
  await page.setContent(`<body style="margin:0;display:flex;gap:20px">${pictures.join("")}`);
  await page.screenshot({ path: join(folder, "phone.png"), omitBackground: true });
}

await mkdir(folder, { recursive: true });
const host = await startHost({ folder: site });
host.sendsRanges = true;
const browser = await chromium.launch(launchOptions);
try {
  const options = { ...phoneOptions, deviceScaleFactor: 1.5, reducedMotion: "reduce" };
  await tour(await browser.newPage(options), host.url);
  if (chosen.length === 0) {
    await shootReadme(browser);
  }
} finally {
  await browser.close();
  host.close();
}
