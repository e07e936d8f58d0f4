// Fills the gaps of index.html, with what it needs when none of the other files can be run.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Words } from "../src/language/words";
import { compileGuard } from "./bundle";
import { integrityOf } from "./checksums";
import { source } from "./folders";
import { languages } from "./languages";
import { oldestBrowsers } from "./oldest-browsers";

/** No script may be there to choose a language. */
function inEveryLanguage(key: string): string {
  return languages
    .map(
      ({ code, catalogue }) =>
        `<span lang="${code}">${new Words(code, catalogue).say(key, oldestBrowsers)}</span>`,
    )
    .join("<br />");
}

export async function indexPage(): Promise<string> {
  const guard = await compileGuard();
  const gaps: Partial<Record<string, string>> = {
    guard: `<script>${guard}</script>`,
    "guard-hash": integrityOf(guard),
  };
  const html = await readFile(join(source, "index.html"), "utf8");
  return html.replace(/\{\{(.+?)\}\}/g, (_, gap: string) => gaps[gap] ?? inEveryLanguage(gap));
}
