// The frame of the screens that list what there is to learn.
import type { App } from "../../app/app";
import { topBar } from "../../ui/controls";
import { type Child, html } from "../../ui/dom";
import { type Icon, icon } from "../../ui/icons";

export function listScreen(app: App, title: string, ...content: Child[]): HTMLElement {
  return html(
    "div",
    { class: "games learn" },
    topBar(
      { label: app.words.say("button.back"), act: app.navigator.back },
      html("h1", { class: "under-notices" }, title),
    ),
    html("div", { class: "list" }, ...content),
  );
}

/** With no `act`, it is shown but cannot be taken. */
export function entry(
  name: Icon,
  label: string,
  detail: string,
  act: (() => void) | null,
): HTMLElement {
  const element = html(
    "button",
    { type: "button", class: "entry", "aria-disabled": String(!act) },
    icon(name),
    html("span", {}, label, detail && html("small", {}, detail)),
  );
  element.addEventListener("click", () => act?.());
  return element;
}
