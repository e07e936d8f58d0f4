// What stands in for a screen while it is on its way, or if it cannot be shown.
import { describeError } from "../app/problem";
import type { Words } from "../language/words";
import { art } from "../ui/art";
import { button } from "../ui/controls";
import { html, picture } from "../ui/dom";

export function loadingScreen({ say }: Words): HTMLElement {
  return html("div", { class: "message" }, picture(art.tigers), html("p", {}, say("app.loading")));
}

export function problemScreen(
  words: Words,
  heading: string,
  error: unknown,
  wayOut: string,
  act: () => void,
): HTMLElement {
  return html(
    "div",
    { class: "message" },
    picture(art.goats),
    html("h1", {}, words.say(heading)),
    html("p", {}, describeError(words, error)),
    button({ label: words.say(wayOut), look: "primary", act }),
  );
}
